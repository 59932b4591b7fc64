Feature: Away from the checkout

  Scenario: With no campaign, the executor plays the demo
    Given there is no campaign
    When I start "executor" in an empty folder
    Then the state's region is "village"
    And the game reports no problems
    And that folder is still empty, and the engine has logged nothing

  Scenario: An exported game runs from anywhere
    Given a campaign made by "rushlight new ."
    And ' id:' is changed to ' id: "green", //' in "data/campaign.ron"
    When I run "rushlight export data/out"
    Then it exits with 2 and says "inside the campaign's own data"
    When I run "rushlight export out"
    Then it exits with 0 and says "Players run out/green"
    And it exits with 0 and says "that the game does not use"
    When I run "rushlight export out --playtest"
    Then it exits with 0 and says "a playtest for linux"
    When the campaign is deleted
    And I start "out/green" in an empty folder
    Then "neighbour" is called "Hazel"
    And the game reports no problems
    And that folder is still empty, and the engine has logged nothing

  Scenario Outline: A release refuses the authors' flags
    Given a campaign made by "rushlight new ."
    When I run "rushlight export out"
    And I run "executor -C out <flags>"
    Then it exits with 2 and says "this game is a release"

    Examples:
      | flags          |
      | --control 0    |
      | --region start |

  Scenario: A name that Windows cannot hold is a warning, and stops an export for Windows
    Given a campaign made by "rushlight new ."
    And the file "data/npcs/aux.ron" holds
      """
      Npc(name: "Aux", region: "start")
      """
    When I run "rushlight check"
    Then it exits with 0 and says "Windows keeps the name `aux.ron` for a device"
    When I run "rushlight export out --target windows --executor game.exe"
    Then it exits with 1 and says "Windows keeps the name"

  Scenario: Export says how to get a player that it lacks
    Given a campaign made by "rushlight new ."
    When I run "rushlight export out --target web"
    Then it exits with 2 and says "copy the `players` folder from an archive"

  Scenario: Every region of the exported demo has all that it shows
    When I run "rushlight export out --playtest"
    And the campaign is deleted
    And I run "rushlight -C out check"
    Then it exits with 0 and says "0 errors, 0 warnings"

  Scenario: A campaign with errors is not exported
    Given '(node: "greet")' is changed to '(node: "gret")' in "data/dialogue/reeve.ron"
    When I run "rushlight export out"
    Then it exits with 1 and says "data/dialogue/reeve.ron:5:16"

  Scenario Outline: A window cannot be opened
    When I run "<program>" with <variable> set to "<value>"
    Then it exits with 1 and says "<words>"

    Examples:
      | program          | variable | value | words                |
      | executor         | DISPLAY  |       | no display was found |
      | rushlight-editor | DISPLAY  |       | no display was found |

  Scenario: A programmer's condition, effect and travel mode
    Given a campaign made by "rushlight new ."
    And the examples in "extending.md" are saved
    When I start the example "tides"
    Then the game reports no problems
    When I send {"action": "cause", "effect": {"WaitUntil": 14}}
    And I send {"action": "converse", "npc": "neighbour"}
    And I press "1"
    Then the state's story/gold is 13
    When I send {"action": "travel", "connection": "ford"}
    And 12 seconds pass
    Then the log says "ends up back where it set out"
    When I send {"action": "travel", "connection": "ford"}
    And I send {"action": "steer", "toward": -0.45}
    And 9 seconds pass
    Then the state's region is "sandbank"

  Scenario: The manual's examples make a sound campaign
    Given a campaign made by "rushlight new ."
    And the examples in "data.md story.md world.md life.md miniatures.md" are saved
    When I run "rushlight check"
    Then it exits with 0 and says "0 errors"

  Scenario: The how-tos work together in a new campaign
    Given a campaign made by "rushlight new ."
    And the examples in "how-to.md" are saved
    When I run "rushlight check"
    Then it exits with 0 and says "0 errors, 0 warnings"
    When I run "rushlight prove"
    Then it exits with 0 and says "Proved"
