Feature: Live reload

  Scenario: A line changes in the middle of a talk, and survives a broken save
    Given the game is running
    When I click on "chandler"
    And 5 seconds pass
    And I change "Mind the vat" to "Mind the cat" in "data/dialogue/chandler.ron"
    Then "Maud Wicker" has just said "Mind the cat"
    And 1 reload has been applied
    When I change "start:" to "strat:" in "data/dialogue/chandler.ron"
    Then the game reports "unknown field `strat`" in "data/dialogue/chandler.ron" on line 3
    And the window shows 1000 or more pixels of #ff7a64
    And "Maud Wicker" has just said "Mind the cat"
    And there are 3 replies
    When I change "strat:" to "start:" in "data/dialogue/chandler.ron"
    Then the game reports no problems
    And 1 reload has been applied

  Scenario: People change and arrive
    Given the game is running
    When I change "Old Teague" to "Young Teague" in "data/npcs/ferryman.ron"
    Then "ferryman" is called "Young Teague"
    When I save "data/npcs/stranger.ron" as
      """
      Npc(name: "A Stranger", region: "village")
      """
    Then "stranger" is called "A Stranger"

  Scenario: A game that starts broken begins once it is mended
    Given "name:" is changed to "name" in "data/npcs/reeve.ron"
    And the game is running
    Then the game reports "expected colon" in "data/npcs/reeve.ron" on line 2
    And the window shows 1000 or more pixels of #ff7a64
    When I change "name" to "name:" in "data/npcs/reeve.ron"
    Then "reeve" is called "Reeve Pomfret"
    And the game reports no problems
