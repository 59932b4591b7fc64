Feature: Architecture

  Scenario: Imports run one way, and the rules never see the engine
    Then each package imports, of the engine and the workspace, only
      | rushlight-nav        |                                                               |
      | rushlight-content    |                                                               |
      | rushlight-miniatures | content                                                       |
      | rushlight-lettering  | content                                                       |
      | rushlight-kit        |                                                               |
      | rushlight-sim        | nav content kit                                               |
      | rushlight-authoring  | nav content sim                                               |
      | rushlight-lsp        | content authoring                                             |
      | rushlight-export     | content miniatures authoring kit                              |
      | rushlight-game       | nav content miniatures lettering sim authoring fyrox          |
      | rushlight            | nav content miniatures lettering kit sim authoring lsp export game |
      | rushlight-editor     | nav content kit miniatures lettering sim authoring game fyrox |
      | executor             | content kit nav sim game                                      |
      | rushlight-web        | content game fyrox                                            |
      | rushlight-tests      | nav content miniatures sim authoring game editor fyrox        |

  Scenario: Imports run one way within each crate too
    Then no modules import each other in a circle
