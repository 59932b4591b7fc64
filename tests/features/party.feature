Feature: The party

  Scenario: It moves in formation through queued waypoints
    Given the game is running
    When I click the map at 1400,820
    And I shift-click the map at 1730,900
    And the hero walks until it stops
    And 2 seconds pass
    Then the hero passed 1400,820
    And the party stands apart, within 110 px of 1730,900

  Scenario: Members are selected by portrait, click, box and key
    Given the game is running
    When I click on "portrait-sedge"
    Then the state's selected is ["sedge"]
    When I click the map at 1400,820
    And 3 seconds pass
    Then "sedge" stands at 1400,820
    And "hero" stands at 1180,730
    When I shift-click on "hero"
    Then the state's selected is ["hero", "sedge"]
    When I shift-click on "portrait-hero"
    Then the state's selected is ["sedge"]
    When I drag with the left button from 200,100 to 900,560
    Then the state's selected is ["hero", "osric", "sedge"]
    When I press "2"
    Then the state's selected is ["osric"]

  Scenario: The camera pans and zooms
    Given the game is running with "--at 800,600"
    When I drag with the right button from 700,400 to 400,300
    Then the view's top left corner is at 460,310
    When I turn the wheel by -20 notches
    Then the state's view/width is 2560.0
    When I turn the wheel by 20 notches
    Then the state's view/width is 640.0

  Scenario: A click inside a house fails, and the hero walks to its wall
    Given the game is running with "--at 1730,1200"
    When I click the map at 1730,1040
    And the hero walks until it stops
    Then the events include {"path_failed": "hero"}
    And the hero kept 12 px from the box between 1589,972 and 1871,1070
