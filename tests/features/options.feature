Feature: Options and keys

  Scenario: A key is changed on the page of controls, and lasts
    Given the game is running
    When I press "F1"
    And I click on "bind-Pause"
    And I press "P"
    And I press "Escape"
    And the game is started again
    Then the state's options/keys is {"Pause": "P"}
    When I press "F1"
    And I click on "reset-keys"
    Then the state's options/keys is {}

  Scenario: The new key works, and the old one does not
    Given the game is running with "--region forest"
    When I send {"action": "set_options", "options": {"keys": {"Fog": "G"}}}
    And I press "F"
    Then the state's fog is true
    When I press "G"
    Then the state's fog is false

  Scenario: Volume and text size
    Given the game is running
    When I press "O"
    And I click on "volume"
    Then the state's options/volume is 0.5
    When I send {"action": "set_options", "options": {"text_size": 1.5}}
    And the game is started again
    Then the state's options/text_size is 1.5
