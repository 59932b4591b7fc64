Feature: Scripts and cutscenes

  Scenario: The manual's quarrel plays with three speakers, and is remembered
    Given a campaign made by "rushlight new ."
    And the examples in "cutscenes.md" are saved
    When I run "rushlight check"
    Then it exits with 0 and says "0 errors, 0 warnings"
    When the game is started again
    And I send {"action": "converse", "npc": "neighbour"}
    Then "Hazel" has just said "Here they come again"
    When I press "1"
    And 6 seconds pass
    Then "Ada Thorn" has just said "It grew on my tree."
    When I press "Escape"
    Then there are 2 replies
    And the log says "And it fell on my head."
    When I press "2"
    And I press "Escape"
    Then the talk is over
    And the state's story/flags is ["quarrel_settled"]
    When I send {"action": "converse", "npc": "neighbour"}
    Then "Hazel" has just said "Nothing at all"

  Scenario: The manual's script passes the check, and plays in the terminal
    Given a campaign made by "rushlight new ."
    And the examples in "scripts.md" are saved
    When I run "rushlight check"
    Then it exits with 0 and says "0 errors"
    When I run "rushlight talk data/dialogue/neighbour.yarn --json" and answer "3"
    Then it exits with 0 and says '{"speaker":"Hazel","text":"Mind how you go."}'

  Scenario: The demo opens with a scene, which survives a save and can be skipped
    Given the game is at its opening scene
    When 4 seconds pass
    Then the log says "your lamp is out"
    When I press "F5"
    And I press "F9"
    Then the state's cutscene/darkness is 0.0
    When I press "Escape"
    Then the state's cutscene is null
    And the log says "Click on Maud"

  Scenario: A recording whose line has changed is reported
    Given a campaign made by "rushlight new ."
    And the file "data/dialogue/neighbour.yarn" holds
      """
      title: Start
      ---
      Hazel: Good morning. #line:morning
      ===
      """
    And the demo's "assets/sounds/birds.ogg" is copied to "assets/voice/morning.ogg"
    When I run "rushlight voice"
    Then "voice/hazel.csv" contains "Good morning."
    When I change "Good morning" to "Good evening" in "data/dialogue/neighbour.yarn"
    And I run "rushlight check"
    Then it exits with 0 and says "0 errors, 1 warning"
