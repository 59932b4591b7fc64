Feature: Sound

  Scenario: Music goes on through a door, and a shorter file can take its place
    Given a campaign made by "rushlight new ."
    And the file "data/world.ron" holds
      """
      World(regions: [
          (id: "start", name: "Out", music: "assets/sounds/rise.wav"),
          (id: "hall", name: "In", music: "assets/sounds/rise.wav"),
      ])
      """
    And "assets/sounds/rise.wav" rises for 60 seconds
    And the game is running with a sound device
    # A first visit has a chime, which would be heard over the music.
    When I send {"action": "teleport", "region": "hall"}
    And I send {"action": "teleport", "region": "start"}
    Then the game comes to play "assets/chimes/discovery.ogg"
    When the chime has ended
    And the music has risen past 30%
    And I send {"action": "teleport", "region": "hall"}
    Then the music goes on from past 30%, without a break
    When "assets/sounds/rise.wav" is replaced by 300 samples at their highest
    Then the music stays at its highest
    And the game reports no problems
