Feature: Miniatures

  Background:
    Given a campaign made by "rushlight new ."
    And ', scene: "assets/scenes/start.rgs"' is changed to "" in "data/world.ron"
    And 'equipment: (weapon: "sword"),' is changed to "" in "data/campaign.ron"

  Scenario: The game draws a model as its portrait does, and follows a changed file
    Given "Miniatures(" is changed to "Miniatures(scale: 1.0," in "data/miniatures.ron"
    And the game is running with "--at 1000,600"
    When I run "rushlight portrait assets/models/king.glb king.png"
    And I send {"action": "send", "actor": "hero", "x": 1043.5, "y": 690}
    And 2 seconds pass
    And I copy "assets/models/king.glb" to "assets/models/knight.glb"
    Then the hero's blue coat is hidden
    And the hero looks like the portrait "king.png"

  Scenario: A spoilt model gives a placeholder and a problem
    Given the game is running
    Then the hero's blue coat is seen
    When I save "assets/models/knight.glb" as
      """
      not a model
      """
    Then the hero's blue coat is hidden
    And the state's content/problems/0/file is "assets/models/knight.glb"

  Scenario: Equipment shows at once
    Given the game is running
    When I send {"action": "equip", "actor": "hero", "slot": "armour", "gear": "plate"}
    Then the hero's blue coat is hidden
