Feature: What a frame shows

  Scenario: Colours are exact, and a miniature has no box round it
    Given the file "data/world.ron" holds
      """
      World(regions: [(id: "village", name: "Plain ground")])
      """
    And the game is running with "--at 600,600"
    Then the hero's blue coat is seen
    And the map at 700,600 is drawn in #5c763e
    And the map at 560,535 is drawn in #5c763e

  Scenario: Whatever is further south is in front
    Given the game is running with "--at 1730,1100"
    Then the hero's blue coat is seen
    When I click the map at 1730,940
    And 6 seconds pass
    Then the hero's blue coat is hidden
