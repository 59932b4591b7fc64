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
