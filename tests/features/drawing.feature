Feature: What a frame shows

  Scenario: Colours are exact, and a miniature has no box round it
    Given the file "data/world.ron" holds
      """
      World(regions: [(id: "village", name: "Plain ground"), (id: "forest", name: "F"), (id: "catacombs", name: "C")])
      """
    And the game is running with "--at 600,600"
    Then the hero's blue coat is seen
    And the map at 700,600 is drawn in #5c763e
    And the map at 565,650 is drawn in #5c763e

  Scenario: A roof that hides the party fades
    Given the game is running with "--at 1730,1100"
    When I click the map at 1730,940
    And 6 seconds pass
    Then the hero's blue coat is seen
