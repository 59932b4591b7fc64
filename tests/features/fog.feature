Feature: Fog of war

  Scenario: Ground is dark, then clear, then remembered
    Given the game is running with "--at 1400,820"
    Then the map at 900,940 shows 0% of its light
    And "ferryman" is out of sight
    When I click the map at 800,1020
    And 6 seconds pass
    Then the map at 900,940 shows 100% of its light
    And "ferryman" is in sight
    When I click the map at 1400,820
    And 6 seconds pass
    Then the map at 900,940 shows 35% of its light
    And "ferryman" is out of sight

  Scenario: The HUD's button lifts the fog
    Given the game is running
    Then "ferryman" is out of sight
    When I click on "fog"
    Then "ferryman" is in sight
