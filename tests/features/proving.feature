Feature: The demo can be finished

  Scenario: It is proved, with no line out of reach
    When I run "rushlight prove --json --seconds 600"
    Then it exits with 0 and says '"problems": []'
    And it exits with 0 and says '"undecided": []'

  Scenario: The steps can be walked
    Then the prover's steps lead to each of 2 endings, and to "relit" in the executor

  Scenario: A campaign with no ending is judged on its regions
    Given a campaign made by "rushlight generate . --regions 5 --seed 3"
    When I run "rushlight check"
    Then it exits with 0 and says "0 errors, 0 warnings"
    When I run "rushlight prove"
    Then it exits with 0 and says "Proved: every region can be reached"

  Scenario Outline: A proof that reaches a limit says so
    When I run "rushlight prove <limit>"
    Then it exits with 1 and says "Not decided"
    And it exits with 1 and says "<cause>"

    Examples:
      | limit       | cause              |
      | --seconds 0 | the time ran out   |
      | --budget 1  | the budget ran out |

  Scenario: Ctrl+C reports what is known
    When I press Ctrl+C once a proof has begun to read scenes
    Then it exits with 1 and says "Not decided"
    And it exits with 1 and says "the proof was stopped"

  Scenario: The game starts just before a dead end
    Given a campaign made by "rushlight new ."
    And "effects: [Earn(10)]," is changed to 'endings: {"won": (title: "Won", text: "")},' in "data/campaign.ron"
    And the file "data/npcs/king.ron" holds
      """
      Npc(name: "The King", region: "start")
      """
    And the file "data/dialogue/king.ron" holds
      """
      Dialogue(start: "a", nodes: {"a": (text: "Well?", replies: [
          (text: "You old goat.", effects: [Set("insulted")]),
          (text: "Knight me.", when: Not(Flag("insulted")), effects: [End("won")]),
      ])})
      """
    When I run "rushlight prove"
    Then it exits with 1 and says "`executor --before-dead-end` starts the game just before"
    When the game is started with "--before-dead-end"
    Then the state's talk/replies is ["You old goat.", "Knight me."]
    And the log says "The step that gets the player stuck"
    And the log says "You old goat."
    When I press "1"
    Then the state's story/flags is ["insulted"]

  Scenario: With no dead end, there is nothing to start before
    Given a campaign made by "rushlight new ."
    When I run "executor --before-dead-end"
    Then it exits with 1 and says "the campaign has no dead end"
    When I run "executor --before-dead-end --region start"
    Then it exits with 2 and says "cannot be used with"
