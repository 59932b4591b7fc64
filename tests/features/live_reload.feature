Feature: Live reload

  Scenario: A line changes in the middle of a talk, and survives a broken save
    Given the game is running
    When I click on "chandler"
    And 5 seconds pass
    And I change "Mind the vat" to "Mind the cat" in "data/dialogue/chandler.ron"
    Then "Maud Wicker" has just said "Mind the cat"
    And 1 reload has been applied
    When I change "start:" to "strat:" in "data/dialogue/chandler.ron"
    Then the game reports "unknown field `strat`" in "data/dialogue/chandler.ron" on line 4
    And the window shows 1000 or more pixels of #ff7a64
    And "Maud Wicker" has just said "Mind the cat"
    And there are 3 replies
    When I change "strat:" to "start:" in "data/dialogue/chandler.ron"
    Then the game reports no problems
    And 1 reload has been applied

  Scenario: People change and arrive
    Given the game is running
    When I change "Old Teague" to "Young Teague" in "data/npcs/ferryman.ron"
    Then "ferryman" is called "Young Teague"
    When I save "data/npcs/stranger.ron" as
      """
      Npc(name: "A Stranger", region: "village")
      """
    Then "stranger" is called "A Stranger"

  Scenario: A game that starts broken begins once it is mended
    Given "name:" is changed to "name" in "data/npcs/reeve.ron"
    And the game is running
    Then the game reports "expected colon" in "data/npcs/reeve.ron" on line 2
    And the window shows 1000 or more pixels of #ff7a64
    When I change "name" to "name:" in "data/npcs/reeve.ron"
    Then "reeve" is called "Reeve Pomfret"
    And the game reports no problems

  Scenario: A scene, a texture and a shader change under the party
    Given a campaign made by "rushlight new ."
    And the game is running
    When I type "set seen" in the console
    And I click the map at 700,850
    And 3 seconds pass
    And I change 'str:"neighbour"' to 'str:"nobody"' in "assets/scenes/start.rgs"
    Then the state's content/problems/0/message is "node \"Hazel\": unknown NPC `nobody`"
    And "hero" stands at 700,850
    And the state's story/flags is ["seen"]
    When I paint "assets/sprites/ground/earth.png" in #ff00ff
    Then the map at 900,700 turns #ff00ff
    When I save "assets/shaders/ground.shader" as
      """
      (name: "Broken"
      """
    Then the state's content/problems/1/file is "assets/shaders/ground.shader"
    And the map at 900,700 turns #ff00ff

  Scenario: A shader that asks for an unknown texture is a problem
    Given the game is running
    When I change 'resources: [' to 'resources: [(name: "extra", kind: Texture(kind: Sampler2D, fallback: White), binding: 5),' in "assets/shaders/ground.shader"
    Then the state's content/problems/0/file is "assets/shaders/ground.shader"

  Scenario: A changed shader is used at once
    Given the game is running
    When I change "colour = vec4(texel * tint.rgb * (0.5 + shape.g), 1.0)" to "colour = vec4(0.0, 0.0, 1.0, 1.0)" in "assets/shaders/ground.shader"
    Then the map at 1420,720 turns #0000e0
