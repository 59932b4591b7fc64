Feature: Click to move

  Scenario: The hero walks round a house
    Given the game is running with "--at 1730,1120"
    When I click the map at 1730,900
    Then the hero's route has at most 6 legs
    And the window shows 200 or more pixels of #00ebff
    When the hero walks until it stops
    Then "hero" stands at 1730,900
    And the hero kept 12 px from the box between 1589,972 and 1871,1070

  Scenario: The camera follows, and stops at the edge of the map
    Given the game is running with "--at 800,600"
    Then the view's top left corner is at 160,210
    When I click the map at 200,610
    And 6 seconds pass
    Then the view's top left corner is at 0,220
