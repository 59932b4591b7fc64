Feature: What a frame shows

  Scenario: Colours are exact, and a miniature has no box round it
    Given a campaign made by "rushlight new ."
    And ', scene: "assets/scenes/start.rgs"' is changed to "" in "data/world.ron"
    And the game is running with "--at 600,600"
    Then the hero's blue coat is seen
    And the map at 700,600 is drawn in #5c763e
    And the map at 560,530 is drawn in #5c763e

  Scenario: A roof that hides the party fades
    Given the game is running with "--at 1730,1100"
    When I click the map at 1730,940
    And 6 seconds pass
    Then the hero's blue coat is seen
