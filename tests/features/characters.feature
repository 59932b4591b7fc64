Feature: Characters, fights that can be read, and the simulator

  Scenario: The manual's class, ring, companion, check and boss work in a new campaign
    Given a campaign made by "rushlight new ."
    And the examples in "characters.md fights.md" are saved
    When I run "rushlight check"
    Then it exits with 0 and says "0 errors, 0 warnings"
    When I run "rushlight simulate ogre --start together --runs 20"
    Then it exits with 0 and says "Club Sweep"
    And it exits with 0 and says "Stamp"
    When the game is started with "--title"
    And I click on "create"
    And I click on "class-lamplighter"
    And I click on "begin"
    Then the state's characters/hero/abilities is ["spark"]
    When I type "level 2" in the console
    And I click on "level-up-hero"
    And I click on "talent-ember-burst"
    Then the state's characters/hero/abilities is ["spark", "ember-burst"]
    When I send {"action": "converse", "npc": "wren"}
    Then the state's talk/odds is [55, 40, null]

  Scenario: A fight pauses itself, takes orders by key and by mouse, and is saved paused
    Given the game is running with "--region catacombs --at 1930,690"
    When 0.3 seconds pass
    And I press "Z"
    And I click on the nearest enemy
    And I click on "ai-osric"
    And 3 seconds pass
    Then the log says "uses Shield Bash"
    And the log says " against "
    And the state's characters/osric/ai is true
    When I press "R"
    Then the state's announcement is "There is no resting with foes so near."
    When I press "F5"
    And I press "F9"
    Then the state's fighting is true
    And the state's characters/osric/ai is true

  Scenario: A companion is sent to wait and called back from the character sheet
    Given the game is running
    When I press "K"
    And I click on "wait-sedge"
    Then the state's party is ["hero", "osric"]
    When I click on "join-sedge"
    Then the state's party is ["hero", "osric", "sedge"]

  Scenario: The demo's fights need tactics
    Then of 8 or more fights, the AI wins 70% of each, and an idle party loses half, "minotaur" among them

  Scenario: A seed decides a simulation, on any number of cores
    Given a campaign made by "rushlight new ."
    And the examples in "characters.md fights.md" are saved
    Then "simulate ogre --runs 30 --json" prints the same on one core as on four, and not with another seed
    When I run "rushlight simulate ogr"
    Then it exits with 2 and says "did you mean `ogre`?"
