Feature: The title screen and saves

  Scenario: A save from mid-talk is continued after the content was edited
    Given the game is running with "--title"
    When I click on "new"
    And I send {"action": "end_talk"}
    And I type "give rope" in the console
    And I click on "chandler"
    And 5 seconds pass
    And I press "F5"
    And I change "Maud Wicker" to "Maud Taper" in "data/npcs/chandler.ron"
    And the game is started with "--title"
    And I click on "continue"
    Then the state's talk/npc is "chandler"
    And the state's story/pack/rope is 1
    And "chandler" is called "Maud Taper"

  Scenario: A save gets a name, and is loaded by it
    Given the game is running
    When I press "Escape"
    And I click on "save"
    And I type "Mine ../é" and Enter
    And I type "earn 5" in the console
    And I press "Escape"
    And I click on "load"
    And I click on "load-Mine ../é"
    Then the state's story/gold is 25
    When I run "executor --load nothing --screenshot out.png"
    Then it exits with 1 and says "nothing.save"

  Scenario: No save replaces another unasked
    Given the game is running
    When I save the game as "Tallowmere day 1?"
    And I save the game as "Tallowmere day 1!"
    And I save the game as ""
    And I save the game as ""
    Then the saves are "Tallowmere day 1, Tallowmere day 1 (2), Tallowmere day 1!, Tallowmere day 1?"
    When I type "earn 5" in the console
    And I press "Escape"
    And I click on "save"
    And I erase 4 letters, and type "?" and Enter
    Then the state's announcement is "There is a save called “Tallowmere day 1?”. Replace it, or type another name."
    When I click on "save-over"
    And I type "earn 100" in the console
    And I press "Escape"
    And I click on "load"
    And I click on "load-Tallowmere day 1?"
    Then the state's story/gold is 30

  Scenario: A playtest never replaces a player's save
    Given the game is running
    When I press "F5"
    And the game is started with "--region forest"
    And I press "F5"
    And I press "F9"
    Then the state's region is "forest"
    When the game is started with "--load Quicksave"
    Then the state's region is "village"

  Scenario Outline: Two new campaigns of one name have their own saves
    Given there is no campaign
    When I run "rushlight new one/game <flag>"
    And I run "rushlight new two/game <flag>"
    And the game in "one/game" is started
    And I press "F5"
    Then the saves are "Quicksave"
    When the game in "two/game" is started
    Then the saves are ""

    Examples:
      | flag   |
      |        |
      | --demo |
