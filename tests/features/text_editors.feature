Feature: The language server

  Scenario: Neovim is told of problems, completes, explains, finds and renames
    Given a campaign made by "rushlight new ."
    When Neovim follows "neovim.lua"
    Then "data/npcs/widow.ron" contains "Хейзел"
    And "assets/scenes/start.rgs" contains "widow"
    When I run "rushlight check"
    Then it exits with 0 and says "0 errors"
