Feature: The title screen and saves

  Scenario: A save from mid-talk is continued after the content was edited
    Given the game is running with "--title"
    When I click on "new"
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
    And I type " ../é" and Enter
    And I type "earn 5" in the console
    And I press "Escape"
    And I click on "load"
    And I click on "load-Tallowmere day 1 ---é"
    Then the state's story/gold is 25
    When I run "executor --load nothing --screenshot out.png"
    Then it exits with 1 and says "nothing.save"
