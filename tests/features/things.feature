Feature: Trade, objects and playtesting

  Scenario: Buying, selling and wearing
    Given the game is running
    When I type "shop pedlar" in the console
    And I click on "buy-rope"
    And I click on "sell-oatcake"
    And I click on "close"
    Then the state's story/gold is 20
    And the state's story/pack is {"oatcake": 1, "rope": 1}
    When I type "give kettle-helm" in the console
    And I press "i"
    And I click on "wear-kettle-helm"
    Then the state's actors/0/equipment/helm is "kettle-helm"

  Scenario: A trigger, a sign, a locked chest and a pickup
    Given the game is running
    When 1 second passes
    Then the log says "three days a lamp-warden"
    When I click on "notice"
    And 4 seconds pass
    Then the log says "There have been no wrecks"
    When I click on "salvage-chest"
    And 9 seconds pass
    Then the log says "Sealed with the reeve's wax"
    When I send {"action": "pickup_item", "item": "ewe-bell"}
    And 12 seconds pass
    Then the state's story/quests/lost-bell is "found"

  Scenario: A start state leads to an ending, and a new game
    Given the game is running with "--start ending"
    Then the state's region is "lamp"
    When I type "end relit" in the console
    Then the state's story/ending is "relit"
    When I click on "next"
    And I click on "again"
    Then the state's story/ending is null
