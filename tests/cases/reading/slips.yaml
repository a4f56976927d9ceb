# Slips in typing YAML. Each has a hint of its own.
setup: |
  format: 1
  title: The Narrows
  rules: jump-lanes
  factions: [{name: NAC, treasury: 500}, {name: ESU}]
  systems:
    - {name: Albion, owner: NAC, production: 120, lanes: [Vega]}
    - {name: Vega, production: 40, defended: false}
    - {name: Kiev, owner: ESU, production: 90, lanes: [Vega]}
  fleets:
    - {name: Home Fleet, faction: NAC, at: Albion, ships: [{name: Alert, design: Harrison}]}
    - {name: Red Fleet, faction: ESU, at: Kiev, ships: [{name: Minsk, design: Gorshkov}]}
cases:
  - name: a tab
    turns: ["orders:\n\tNAC: []   # error: syntax"]
    says: [with a tab]
  - name: a tab under a value
    turns: ["orders:\n  NAC:\n    - move: Home Fleet\n\t  to: Vega   # error: syntax"]
    says: [with a tab]
  - name: no-break spaces
    turns: ["orders:\n\u00a0\u00a0NAC: []   # error: unknown-key"]
    says: [no-break spaces]
  - name: a no-break space after a colon, with lines below it
    turns: ["title:\u00a0Dawn   # error: syntax\norders: {}"]
    says: [no-break space]
  - name: a no-break space after a colon, in an entry of its own
    turns: ["orders:\n  NAC:\n    - scrap:\u00a0Alert   # error: bad-value"]
    says: [no-break space]
  - name: a no-break space after a colon, in braces
    turns: ["orders: {NAC: [{scrap: Alert, note:\u00a0Old}]}   # error: unknown-key"]
    says: [no-break space]
  - name: a no-break space after a dash
    turns: ["orders:\n  NAC:\n    - scrap: Alert\n    -\u00a0scrap: Alert   # error: syntax"]
    says: [no-break space]
  - name: a merge conflict
    turns: ["<<<<<<< HEAD   # error: syntax\ntitle: One\n=======\ntitle: Two\n>>>>>>> theirs"]
    says: [merge conflict]
  - name: a code fence round the file
    files: {turns/001.yaml: "```yaml   # error: syntax\nturn: 1\n```"}
    says: [code fence]
  - name: a code fence round one player's orders
    turns: ["orders:\n  NAC:\n    ```   # error: syntax\n    - {move: Home Fleet, to: Vega}\n    ```"]
    says: [code fence]
  - name: a code fence in a note is not to blame
    turns: ["notes: |\n  ```\n  3d6\n  ```\ntitle: a: b   # error: syntax"]
    says: [a colon inside]
  - name: an unquoted colour
    more: |
      factions:
        - name: FSE
          colour: #2f6fb7   # error: syntax
        - name: NSL
          colour: #fc0   # error: syntax
        - name: OU
          colour:   #abcdef   # error: syntax
    says: ['"#2f6fb7"', '"#fc0"', '"#abcdef"']
  - name: an unquoted colour in brackets
    more: |
      factions:
        - {name: FSE, colour: #2f6fb7}   # error: syntax
    says: [starts a comment]
  - name: a number sign in a name
    turns:
      - |
        title: #1 of many   # error: syntax
        orders:
          NAC:
            - build: Hull #3   # error: syntax
              design: Harrison
              at: Albion
            - rename: Alert
              to: Mark #IV   # error: syntax
    says: ['"Hull #3"', '"Mark #IV"']
  - name: a number sign in a name in brackets
    turns: ["orders:\n  NAC:\n    - {scrap: Hull #3}   # error: syntax\n    - {scrap: Alert}"]
    says: [starts a comment]
  - name: a number sign in the only key
    turns:
      - |
        outcomes:
          - battle: Vega
            winner: NAC
            losses:
              ESU:
                damaged:
                  Hull #3: 9   # error: syntax
    says: ['"Hull #3"']
  - name: a number sign in a later key
    turns:
      - |
        expect:
          NAC: {}
          Team #2: {}   # error: syntax
        title: Later
    says: [hides the colon]
  - name: a comma in a name
    more: |
      officers:
        - {name: Tan, Mei, faction: NAC, rank: admiral}   # error: unknown-key
    says: [a comma ends a value]
  - name: a comma in a number
    more: |
      factions: [{name: FSE, treasury: 1,200}]   # error: unknown-key
    says: [digits alone]
  - name: a list without its brackets
    more: |
      systems:
        - name: Tarn
          lanes: Albion, Vega   # error: unknown-name
    says: ["[Albion, Vega]"]
  - name: a colon in a name
    turns: ["title: Vega: the end   # error: syntax"]
    says: [a colon inside this value]
  - name: a colon in a name in brackets
    turns: ["orders:\n  NAC:\n    - {rename: Alert, to: Sol: A}   # error: syntax"]
    says: [a colon inside this value]
  - name: a colon in a name in a list
    turns: ["orders:\n  NAC:\n    - {transfer: [Sol: A], into: Scouts}   # error: bad-value"]
    says: [has a colon]
  - name: no space after a colon
    turns:
      - |
        orders:
          NAC:
            - scrap:Alert   # error: bad-value
      - |
        orders:
          NAC:
            - {move: Home Fleet, to:Vega}   # error: unknown-key
    says: [a space after the colon]
  - name: no dash
    turns: ["orders:\n  NAC:\n    scrap: Alert   # error: bad-value"]
    says: [a dash and a space]
  - name: a dash too many
    turns: ["orders:\n  NAC:\n    - {move: Home Fleet, to: Vega}\n    - zone: rim   # error: missing-key"]
    says: [remove the dash]
  - name: a crooked indent
    turns: ["orders:\n  NAC:\n    - move: Home Fleet\n     to: Vega   # error: syntax"]
    says: [line it up]
  - name: a bracket left open
    turns: ["orders:\n  NAC:\n    - {move: Home Fleet, to: Vega   # error: syntax\n  ESU: []"]
    says: [bracket]
  - name: a quote left open
    turns: ["title: \"The end   # error: syntax\norders:"]
    says: [close the quote]
  - name: notes that start with Markdown
    turns:
      - "notes: **Late** again   # error: syntax"
      - "notes: [[Vega]] falls   # error: syntax"
      - "notes: \"Run,\" she said   # error: syntax"
      - "notes: > Run   # error: syntax"
    says: ["the `*` at", "the `[` at", 'the `"` at', "the `>` at"]
  - name: a word that YAML would take for a tag
    turns: ["title: !Kung Station   # error: syntax"]
    says: [would be lost]
  - name: an alias with no anchor
    turns: ["title: *Star   # error: syntax"]
    says: [no anchor]
  - name: a merge of something that has no keys
    turns: ["<<: later   # error: syntax"]
  - name: doubled brackets
    turns: ["orders:\n  NAC:\n    - {{scrap: Alert}}   # error: syntax"]
    says: [doubled brackets]
  - name: two turns in one file
    files: {turns/001.yaml: "turn: 1\n---\nturn: 2   # error: syntax"}
    says: [second YAML document]
  - name: a control character
    turns: ["title: Fine\ndate: a\vb   # error: syntax"]
    says: [control character]
  - name: an escaped control character
    turns: ['title: "a\e[2J"   # error: bad-value']
  - name: a bracket left open at the end of the file
    turns: ["outcomes: [   # error: syntax\n\n# nothing yet\n"]
    says: [bracket]
  - name: a crooked line is not blamed on the way that its value starts
    turns: ["title: \"One\"\n notes: |   # error: syntax\n  Text"]
    says: [line it up]
