Feature: Blocking out a scene

  Scenario: A sketch becomes a room whose shut door blocks feet and sight
    Given the file "cellar.txt" holds
      """
      . = flagstone
      b = barrel

      ####################
      #........#.........#
      #........#.........#
      #........#...b.....#
      #######++###########
      #..................#
      #..................#
      #.......@..........#
      #..................#
      #..................#
      #..................#
      ####################
      """
    When I run "rushlight scene new cellar --from cellar.txt"
    Then it exits with 0 and says "Wrote assets/scenes/cellar.rgs"
    When I run "rushlight scene new cellar"
    Then it exits with 1 and says "this scene exists already"
    When the game is started with "--region cellar"
    Then the map at 512,130 shows 0% of its light
    When I click the map at 400,130
    And 1 second passes
    Then the events include {"path_failed": "hero"}
    When I click on "door-wood"
    And 4 seconds pass
    Then the state's objects/0/open is true
    And the map at 512,130 shows 100% of its light
    When I click the map at 400,130
    And 5 seconds pass
    Then "hero" stands at 400,130

  Scenario: A Moving AI map becomes a tile level that blocks
    Given the file "pen.map" holds
      """
      type octile
      height 7
      width 13
      map
      .............
      .............
      ...@@@@@@@...
      .............
      .............
      .............
      .............
      """
    When I run "rushlight scene new pen --from pen.map"
    And the game is started with "--region pen --at 208,112"
    And I send {"action": "select", "actors": ["hero"]}
    And I send {"action": "move_to", "x": 208, "y": 16}
    And the hero walks until it stops
    Then "hero" stands at 208,16
    And the hero kept 15 px from the box between 96,64 and 320,96

  Scenario: A dungeon begins as one room, whose walls keep the party in
    Given a campaign made by "rushlight new ."
    And the file "data/world.ron" holds
      """
      World(regions: [(id: "start", name: "The Green"), (id: "pit", name: "The Pit", kind: Dungeon)])
      """
    When I run "rushlight scene new pit"
    And the game is started with "--region pit"
    And I send {"action": "move_to", "x": 900, "y": 256}
    And 1 second passes
    Then the events include {"path_failed": "hero"}
