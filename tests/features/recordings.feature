Feature: Games play as they did

  Scenario Outline: A recorded game gives the same events
    Then the recorded game that ends in "<ending>" plays as it did

    Examples:
      | ending |
      | relit  |
      | cold   |

  Scenario Outline: A save of format 1 opens whole
    Given the player has the stored save "format-1-<moment>"
    And the game is running with "--load stored"
    Then the state is the one that is stored beside "format-1-<moment>"

    Examples:
      | moment |
      | talk   |
      | race   |
      | fight  |
      | late   |
