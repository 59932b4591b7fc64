Feature: Fog of war

  Scenario: Ground is dark, then clear, then remembered, and stays so across a visit elsewhere
    Given the game is running with "--at 1400,820"
    Then "ferryman" is in sight
    When I click on "fog"
    Then the map at 900,940 shows 0% of its light
    And "ferryman" is out of sight
    When I click the map at 800,1020
    And 6 seconds pass
    Then the map at 900,940 shows 100% of its light
    And "ferryman" is in sight
    When I send {"action": "teleport", "region": "forest"}
    Then the state's fog is true
    When I send {"action": "teleport", "region": "village", "at": [1400, 820]}
    Then the map at 900,940 shows 35% of its light
    And "ferryman" is out of sight

  Scenario: Options last from one game to the next
    Given the game is running with "--region forest"
    When I click on "options"
    And I click on "sight"
    And I click on "fog-option"
    And the game is started with "--region forest"
    Then the state's options/fog is false
    And the state's options/sight is 500.0
    And the state's fog is false

  Scenario: A campaign's own fog shader sees all the ground
    Given the game is running with "--at 1400,820"
    When I change "vec4(tint.rgb * light, 1.0)" to "vec4(0.0, 0.0, 0.0, 1.0)" in "assets/shaders/fog.shader"
    Then the map at 1340,860 turns #000000
