Feature: The command line

  Scenario: The demo has no problems
    When I run "rushlight check"
    Then it exits with 0 and says "0 errors, 0 warnings"

  Scenario: A broken reference is located
    Given '(node: "greet")' is changed to '(node: "gret")' in "data/dialogue/reeve.ron"
    When I run "rushlight check"
    Then it exits with 1 and says "data/dialogue/reeve.ron:5:16"
    When I run "rushlight check --json"
    Then it exits with 1 and says '"help": "did you mean `greet`?"'

  Scenario: A scene's node names nobody
    Given "Npc(" is changed to 'Npc(id: "urchn",' in "data/npcs/urchin.ron"
    When I run "rushlight check"
    Then it exits with 1 and says 'node "Pip": unknown NPC `urchin`'

  Scenario: A damaged scene and a damaged model
    Given the file "assets/scenes/village.rgs" holds
      """
      not a scene
      """
    And the file "assets/models/reeve.glb" holds
      """
      not a model
      """
    When I run "rushlight check"
    Then it exits with 1 and says "2 errors"

  Scenario Outline: Wrong calls
    When I run "<line>"
    Then it exits with 2 and says "<words>"

    Examples:
      | line                               | words                     |
      | rushlight -C data check            | there is no campaign in   |
      | rushlight-editor -C data           | there is no campaign in   |
      | executor --region vilage           | did you mean `village`?   |
      | executor --override-scene lost.rgs | there is no scene file    |
      | executor --at 5                    | expected two numbers      |

  Scenario: A screenshot of the scene that the editor's Play button names
    When I run "executor --override-scene assets/scenes/village.rgs --screenshot first.png"
    Then "first.png" is a picture of 1280 by 720

  Scenario: A web page cannot drive the game
    Given the game is running
    Then a request with the header "Origin" set to "http://localhost" is refused
    And a request with the header "Host" set to "rebound.invalid" is refused
