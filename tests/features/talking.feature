Feature: Talking

  Scenario: A click walks over and opens the tree, and replies are picked by key or click
    Given the game is running
    When I click on "chandler"
    And 5 seconds pass
    Then "Maud Wicker" has just said "Mind the vat"
    And there are 3 replies
    When I press "2"
    Then "Maud Wicker" has just said "A peeled rush"
    When I click on "reply-2"
    Then "Wren" has just said "I'll leave you to it"
    And the talk is over

  Scenario: The twelfth reply is picked with the keyboard
    Given the file "data/dialogue/chandler.ron" holds
      """
      Dialogue(start: "a", nodes: {"a": (text: "Pick.", replies: [
          (text: "1"), (text: "2"), (text: "3"), (text: "4"), (text: "5"), (text: "6"), (text: "7"), (text: "8"),
          (text: "9"), (text: "10"), (text: "11"), (text: "[color=red]Twelve[/color] {{hero}}", effects: [Quest("cold-lamp", "asked")]),
      ])})
      """
    And the game is running
    When I send {"action": "converse", "npc": "chandler"}
    And I press "ArrowUp"
    And I click on "reply-12"
    Then "Wren" has just said "[color=red]Twelve[/color] {hero}"
    When I send {"action": "converse", "npc": "chandler"}
    And I press "ArrowDown"
    And I press "ArrowDown"
    And I press "Enter"
    Then "Wren" has just said "2"
