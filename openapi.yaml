openapi: 3.1.0
info:
  description: |
    A stateless referee for British home Pontoon (Twenty-One). Send hands and house rules, and get
    values, legal actions, rankings and settlements, each with the ruling behind it.

    - Any Content-Type will do for a JSON body, and a route that has a GET also takes a form.
      A field set to `null` counts as absent, and an unknown or repeated field is an error.
    - Amounts run from 0.01 to 1000000000, and a buy as far as its range goes. A third decimal is
      refused rather than rounded. Text will do too: `"2,50"`, `"£5"`, `"10 kr"`. Amounts come back
      with exact digits.
    - A name is 1 to 40 characters. Without ids, it is unique at its table ignoring case.
    - No money moves on a guess. `/settle`, `/ledger` and `/compare` refuse a doubt unless `strict`
      is false. `notes` say what an answer assumes, and any doubt that was let stand.
    - `lang=nb` gives Norwegian Bokmål, and `format=text` gives sentences in place of JSON.
    - Every failure is a problem document (RFC 9457), whose errors have `facts` for an app to word.
      A fair question whose answer is no gets 200.

    **Cards.** A card is a rank (`A`, `2` to `10`, `J`, `Q`, `K`) with an optional suit letter
    (`10H`). Also read: any letter case, suit symbols, the suit first, English and Norwegian words
    (`ace of spades`, `spar ess`), the numbers 1 to 10, and `{"rank": "A", "suit": "spades"}`.

    **Table text.** A route that lists a `text/plain` body also takes its request as one would jot it
    down: `Bank Kari: 10 8; Anna: K 9, stake 10`. A line end or a semicolon ends a line, and every
    word is read or its line is refused. A line such as `rules: traditional, stick_minimum 16` gives
    the house rules, and `strict=false` in the address lets a misdeal stand. The answer is text too,
    unless `format` or the Accept header asks for JSON.

    **Generating a client.** A generated client sends JSON. In Go, map `number` to `float64` and set
    `disallowAdditionalPropertiesIfNotPresent` to false. Its defaults round large amounts, and reject
    any new field in an answer.

    **Compatibility.** A program that follows this document keeps working, unless a major release
    breaks it with an upgrade step in the changelog. Answers may gain fields and codes, so ignore
    those that you do not know. A wrong result may be corrected in any release.
  title: Pontoon referee
  version: 3.0.0
servers: [{url: /}]
security: []
tags:
- name: money
  description: Who wins, and who pays whom.
- name: hands
  description: What a hand is worth, and what it may do.
- name: odds
  description: The best move, and what a set of rules is worth.
- name: table
  description: House rules, the pack and the deal.
- name: service
  description: The service itself.
paths:
  /settle:
    post:
      operationId: settle
      tags: [money]
      summary: Settle a whole deal
      description: |-
        Pays every hand against the banker's, and says who banks next. A deal that breaks the rules
        is refused with 422, so that no money is awarded on it. A bust hand simply loses. Cards may
        come in any order. `strict: false` lets a misdeal stand, but never a stake or a buy beyond
        the table's limits.
      parameters:
      - {$ref: '#/components/parameters/lang'}
      - {$ref: '#/components/parameters/format'}
      requestBody:
        required: true
        description: >-
          JSON, or table text with a line for each seat: a name, a colon, the hand and its money.
          The banker's line begins with `Bank`, and a slash divides split hands.
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SettleRequest'}
            examples:
              totals:
                value:
                  banker: {total: 18}
                  players:
                  - {name: Anna, total: 24, stake: 10}
                  - {name: Bo, total: 19, stake: 10}
              buy_and_split:
                value:
                  banker: {name: Kari, cards: [10H, 8S]}
                  players:
                  - {name: Bo, cards: ['4', '5', K], stake: 10, buys: [15]}
                  - name: Cy
                    stake: 2.5
                    hands: [{cards: [A, K]}, {cards: [A, '4', '2'], buys: [5]}]
                  rules: {stick_minimum: 16}
          text/plain:
            schema: {type: string}
            example: |-
              Bank Kari: 10 8
              Anna: K 6 8, stake 10 kr
              Bo: 4 5 K, stake 10, buy 15
      responses:
        '200':
          description: The answer.
          headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SettleAnswer'}
              examples: {answer: {$ref: '#/components/examples/settle'}}
            text/plain:
              schema: {type: string}
              example: |
                The bank (Kari): ten and eight (18).
                Anna: king, six and eight (bust).
                Bo: four, five and king (19).

                Anna is bust with 24 and loses 10 kr.
                Bo's 19 beats the banker's 18 and wins 25 kr.

                Anna pays Kari 10 kr.
                Kari pays Bo 25 kr.
                Kari is down 15 kr.
                Kari keeps the bank, as no player has an unsplit Pontoon.
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/TimedOut'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Compressed'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Failed'}
  /compare:
    post:
      operationId: compare
      tags: [money]
      summary: Compare a player's hand with the banker's
      description: Ranks and pays the two hands. One that could not have stuck is refused, unless
        `strict` is false.
      parameters:
      - {$ref: '#/components/parameters/lang'}
      - {$ref: '#/components/parameters/format'}
      requestBody:
        required: true
        description: JSON, or table text with the player's hand, `vs` and the banker's hand.
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CompareRequest'}
            examples:
              pontoon:
                value:
                  player: {cards: [A, J]}
                  banker: {cards: ['9', '8', '4']}
                  stake: 10
          text/plain:
            schema: {type: string}
            example: A K vs 10 9, stake 5
      responses:
        '200':
          description: The answer.
          headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CompareAnswer'}
              examples: {answer: {$ref: '#/components/examples/compare'}}
            text/plain:
              schema: {type: string}
              example: |
                The bank: ten and nine (19).
                The player: ace and king (Pontoon).
                The player's Pontoon beats the banker's 19 and wins 10, twice the stake.
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/TimedOut'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Compressed'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Failed'}
    get:
      operationId: compareByQuery
      tags: [money]
      summary: Compare a player's hand with the banker's (in a URL)
      description: See `POST /compare`, which gives the same answer.
      parameters:
      - name: strict
        in: query
        description: >-
          A doubt is refused with 422 unless this is false. False lets a misdeal stand: it is paid,
          with the doubts as notes.
        schema: {type: boolean}
      - name: player
        in: query
        description: The player's hand. Cards (`A,J`), a total (`19`) or a kind (`pontoon`).
        schema: {type: string}
        required: true
        example: 10,8
      - name: banker
        in: query
        description: The banker's hand. Cards (`A,J`), a total (`19`) or a kind (`pontoon`).
        schema: {type: string}
        required: true
        example: 9,9
      - name: stake
        in: query
        description: The stake and the buys together. Of the table's limits, only `stake_step` applies.
        schema: {type: number, format: double, minimum: 0.01, maximum: 1000000000}
        example: 5
      - name: splits
        in: query
        description: How often the player has split; 0 by default.
        schema: {type: integer, minimum: 0, maximum: 3}
      - name: banker_doubled
        in: query
        description: Whether the banker doubled. It needs the setting `banker_may_double`.
        schema: {type: boolean}
      - {$ref: '#/components/parameters/lang'}
      - {$ref: '#/components/parameters/format'}
      - {$ref: '#/components/parameters/preset'}
      - {$ref: '#/components/parameters/packs'}
      - {$ref: '#/components/parameters/min_stake'}
      - {$ref: '#/components/parameters/max_stake'}
      - {$ref: '#/components/parameters/stake_step'}
      - {$ref: '#/components/parameters/terms'}
      - {$ref: '#/components/parameters/dealing'}
      - {$ref: '#/components/parameters/cut_ace'}
      - {$ref: '#/components/parameters/stick_minimum'}
      - {$ref: '#/components/parameters/draw_on_soft_21'}
      - {$ref: '#/components/parameters/buy_limit'}
      - {$ref: '#/components/parameters/max_buys'}
      - {$ref: '#/components/parameters/buy_after_twist'}
      - {$ref: '#/components/parameters/buy_certain_trick'}
      - {$ref: '#/components/parameters/buy_ends_hand'}
      - {$ref: '#/components/parameters/buy_on'}
      - {$ref: '#/components/parameters/buy_after_split'}
      - {$ref: '#/components/parameters/five_card_trick'}
      - {$ref: '#/components/parameters/banker_trick'}
      - {$ref: '#/components/parameters/split'}
      - {$ref: '#/components/parameters/max_hands'}
      - {$ref: '#/components/parameters/split_pontoon'}
      - {$ref: '#/components/parameters/split_aces'}
      - {$ref: '#/components/parameters/burn'}
      - {$ref: '#/components/parameters/surrender'}
      - {$ref: '#/components/parameters/insurance'}
      - {$ref: '#/components/parameters/ace_ten_is_pontoon'}
      - {$ref: '#/components/parameters/pontoon_grades'}
      - {$ref: '#/components/parameters/royal_pontoon'}
      - {$ref: '#/components/parameters/royal_pontoon_pays'}
      - {$ref: '#/components/parameters/pontoon_pays'}
      - {$ref: '#/components/parameters/five_card_trick_pays'}
      - {$ref: '#/components/parameters/twenty_one_pays'}
      - {$ref: '#/components/parameters/ties'}
      - {$ref: '#/components/parameters/pontoon_tie'}
      - {$ref: '#/components/parameters/banker_pontoon_collects'}
      - {$ref: '#/components/parameters/banker_trick_collects'}
      - {$ref: '#/components/parameters/banker_twenty_one_collects'}
      - {$ref: '#/components/parameters/smallest_chip'}
      - {$ref: '#/components/parameters/banker_pontoon_ends_deal'}
      - {$ref: '#/components/parameters/banker_may_double'}
      - {$ref: '#/components/parameters/double_covers'}
      - {$ref: '#/components/parameters/shoot'}
      - {$ref: '#/components/parameters/banker_play'}
      - {$ref: '#/components/parameters/banker_minimum'}
      - {$ref: '#/components/parameters/bank_passes'}
      - {$ref: '#/components/parameters/bank_term'}
      - {$ref: '#/components/parameters/shuffle'}
      responses:
        '200':
          description: The answer.
          headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
          content:
            application/json: {schema: {$ref: '#/components/schemas/CompareAnswer'}}
            text/plain: {schema: {type: string}}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Failed'}
  /value:
    post:
      operationId: value
      tags: [hands]
      summary: Value a hand
      description: The totals and the kind of a hand, which may be a single card.
      parameters:
      - {$ref: '#/components/parameters/lang'}
      - {$ref: '#/components/parameters/format'}
      requestBody:
        required: true
        description: JSON, or table text with the bare hand.
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ValueRequest'}
            examples: {soft: {value: {cards: [A, '6']}}}
          text/plain:
            schema: {type: string}
            example: A 7 9
      responses:
        '200':
          description: The answer.
          headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ValueAnswer'}
              examples: {answer: {$ref: '#/components/examples/value'}}
            text/plain:
              schema: {type: string}
              example: |
                Ace, seven and nine is 17.
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/TimedOut'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Compressed'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Failed'}
    get:
      operationId: valueByQuery
      tags: [hands]
      summary: Value a hand (in a URL)
      description: See `POST /value`, which gives the same answer.
      parameters:
      - name: strict
        in: query
        description: True refuses a doubt with 422, in place of a note.
        schema: {type: boolean}
      - name: cards
        in: query
        description: >-
          Cards divided by commas: `A,J`. A card looks like `A` or `10H` (see the introduction).
        schema: {type: string}
        required: true
        example: 7,3,4,2,2
      - name: splits
        in: query
        description: How often the player has split; 0 by default.
        schema: {type: integer, minimum: 0, maximum: 3}
      - name: role
        in: query
        description: Whose hand it is; a player's by default.
        schema: {type: string, enum: [player, banker]}
      - {$ref: '#/components/parameters/lang'}
      - {$ref: '#/components/parameters/format'}
      - {$ref: '#/components/parameters/preset'}
      - {$ref: '#/components/parameters/packs'}
      - {$ref: '#/components/parameters/min_stake'}
      - {$ref: '#/components/parameters/max_stake'}
      - {$ref: '#/components/parameters/stake_step'}
      - {$ref: '#/components/parameters/terms'}
      - {$ref: '#/components/parameters/dealing'}
      - {$ref: '#/components/parameters/cut_ace'}
      - {$ref: '#/components/parameters/stick_minimum'}
      - {$ref: '#/components/parameters/draw_on_soft_21'}
      - {$ref: '#/components/parameters/buy_limit'}
      - {$ref: '#/components/parameters/max_buys'}
      - {$ref: '#/components/parameters/buy_after_twist'}
      - {$ref: '#/components/parameters/buy_certain_trick'}
      - {$ref: '#/components/parameters/buy_ends_hand'}
      - {$ref: '#/components/parameters/buy_on'}
      - {$ref: '#/components/parameters/buy_after_split'}
      - {$ref: '#/components/parameters/five_card_trick'}
      - {$ref: '#/components/parameters/banker_trick'}
      - {$ref: '#/components/parameters/split'}
      - {$ref: '#/components/parameters/max_hands'}
      - {$ref: '#/components/parameters/split_pontoon'}
      - {$ref: '#/components/parameters/split_aces'}
      - {$ref: '#/components/parameters/burn'}
      - {$ref: '#/components/parameters/surrender'}
      - {$ref: '#/components/parameters/insurance'}
      - {$ref: '#/components/parameters/ace_ten_is_pontoon'}
      - {$ref: '#/components/parameters/pontoon_grades'}
      - {$ref: '#/components/parameters/royal_pontoon'}
      - {$ref: '#/components/parameters/royal_pontoon_pays'}
      - {$ref: '#/components/parameters/pontoon_pays'}
      - {$ref: '#/components/parameters/five_card_trick_pays'}
      - {$ref: '#/components/parameters/twenty_one_pays'}
      - {$ref: '#/components/parameters/ties'}
      - {$ref: '#/components/parameters/pontoon_tie'}
      - {$ref: '#/components/parameters/banker_pontoon_collects'}
      - {$ref: '#/components/parameters/banker_trick_collects'}
      - {$ref: '#/components/parameters/banker_twenty_one_collects'}
      - {$ref: '#/components/parameters/smallest_chip'}
      - {$ref: '#/components/parameters/banker_pontoon_ends_deal'}
      - {$ref: '#/components/parameters/banker_may_double'}
      - {$ref: '#/components/parameters/double_covers'}
      - {$ref: '#/components/parameters/shoot'}
      - {$ref: '#/components/parameters/banker_play'}
      - {$ref: '#/components/parameters/banker_minimum'}
      - {$ref: '#/components/parameters/bank_passes'}
      - {$ref: '#/components/parameters/bank_term'}
      - {$ref: '#/components/parameters/shuffle'}
      responses:
        '200':
          description: The answer.
          headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
          content:
            application/json: {schema: {$ref: '#/components/schemas/ValueAnswer'}}
            text/plain: {schema: {type: string}}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Failed'}
  /actions:
    post:
      operationId: actions
      tags: [hands]
      summary: List what a hand may do
      description: Rules on each of buy, twist, stick, split, burn, surrender and insure, with what
        each may add.
      parameters:
      - {$ref: '#/components/parameters/lang'}
      - {$ref: '#/components/parameters/format'}
      requestBody:
        required: true
        description: JSON, or table text with the hand, its stake and any buy or twist.
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ActionsRequest'}
            examples: {pair: {value: {cards: ['8', '8'], stake: 10}}}
          text/plain:
            schema: {type: string}
            example: 4 5 3, stake 5, twisted
      responses:
        '200':
          description: The answer.
          headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ActionsAnswer'}
              examples: {answer: {$ref: '#/components/examples/actions'}}
            text/plain:
              schema: {type: string}
              example: |
                Four, five and three is 12.
                You may twist a free card face up, as 12 is under 21.
                You may not buy once you have twisted.
                You may not stick on 12: you need at least 15.
                House rule: A hand that has twisted may not buy. Some tables allow it (buy_after_twist=true).
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/TimedOut'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Compressed'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Failed'}
    get:
      operationId: actionsByQuery
      tags: [hands]
      summary: List what a hand may do (in a URL)
      description: See `POST /actions`, which gives the same answer.
      parameters:
      - name: strict
        in: query
        description: True refuses a doubt with 422, in place of a note.
        schema: {type: boolean}
      - name: cards
        in: query
        description: >-
          Cards divided by commas: `A,J`. A card looks like `A` or `10H` (see the introduction).
        schema: {type: string}
        example: 9,5
      - name: stake
        in: query
        description: The opening stake; by default 1, or the nearest that is allowed.
        schema: {type: number, format: double, minimum: 0.01, maximum: 1000000000}
      - name: buys
        in: query
        description: The amounts paid for cards so far, in order. Repeat the parameter for each.
        schema:
          type: array
          items: {type: number, format: double, minimum: 0.01, maximum: 18000000000}
          maxItems: 30
      - name: twisted
        in: query
        description: By default, a card that was drawn but is not in `buys` was twisted. False says
          that every drawn card was bought, the unlisted ones at the highest price allowed.
        schema: {type: boolean}
      - name: splits
        in: query
        description: How often the player has split; 0 by default.
        schema: {type: integer, minimum: 0, maximum: 3}
      - name: burnt
        in: query
        description: Whether the hand's first two cards replaced two that were burnt. It needs the
          setting `burn`.
        schema: {type: boolean}
      - name: banker_shows
        in: query
        description: The banker's open card, where `dealing` is `face_up`. /advise needs it for a
          player, and /actions to rule on insurance.
        schema: {type: string, examples: [10H]}
      - name: total
        in: query
        description: Without `cards` it is hard, and no Pontoon or trick.
        schema: {type: integer, minimum: 4, maximum: 30}
      - name: role
        in: query
        description: Whose hand it is; a player's by default.
        schema: {type: string, enum: [player, banker]}
      - {$ref: '#/components/parameters/lang'}
      - {$ref: '#/components/parameters/format'}
      - {$ref: '#/components/parameters/preset'}
      - {$ref: '#/components/parameters/packs'}
      - {$ref: '#/components/parameters/min_stake'}
      - {$ref: '#/components/parameters/max_stake'}
      - {$ref: '#/components/parameters/stake_step'}
      - {$ref: '#/components/parameters/terms'}
      - {$ref: '#/components/parameters/dealing'}
      - {$ref: '#/components/parameters/cut_ace'}
      - {$ref: '#/components/parameters/stick_minimum'}
      - {$ref: '#/components/parameters/draw_on_soft_21'}
      - {$ref: '#/components/parameters/buy_limit'}
      - {$ref: '#/components/parameters/max_buys'}
      - {$ref: '#/components/parameters/buy_after_twist'}
      - {$ref: '#/components/parameters/buy_certain_trick'}
      - {$ref: '#/components/parameters/buy_ends_hand'}
      - {$ref: '#/components/parameters/buy_on'}
      - {$ref: '#/components/parameters/buy_after_split'}
      - {$ref: '#/components/parameters/five_card_trick'}
      - {$ref: '#/components/parameters/banker_trick'}
      - {$ref: '#/components/parameters/split'}
      - {$ref: '#/components/parameters/max_hands'}
      - {$ref: '#/components/parameters/split_pontoon'}
      - {$ref: '#/components/parameters/split_aces'}
      - {$ref: '#/components/parameters/burn'}
      - {$ref: '#/components/parameters/surrender'}
      - {$ref: '#/components/parameters/insurance'}
      - {$ref: '#/components/parameters/ace_ten_is_pontoon'}
      - {$ref: '#/components/parameters/pontoon_grades'}
      - {$ref: '#/components/parameters/royal_pontoon'}
      - {$ref: '#/components/parameters/royal_pontoon_pays'}
      - {$ref: '#/components/parameters/pontoon_pays'}
      - {$ref: '#/components/parameters/five_card_trick_pays'}
      - {$ref: '#/components/parameters/twenty_one_pays'}
      - {$ref: '#/components/parameters/ties'}
      - {$ref: '#/components/parameters/pontoon_tie'}
      - {$ref: '#/components/parameters/banker_pontoon_collects'}
      - {$ref: '#/components/parameters/banker_trick_collects'}
      - {$ref: '#/components/parameters/banker_twenty_one_collects'}
      - {$ref: '#/components/parameters/smallest_chip'}
      - {$ref: '#/components/parameters/banker_pontoon_ends_deal'}
      - {$ref: '#/components/parameters/banker_may_double'}
      - {$ref: '#/components/parameters/double_covers'}
      - {$ref: '#/components/parameters/shoot'}
      - {$ref: '#/components/parameters/banker_play'}
      - {$ref: '#/components/parameters/banker_minimum'}
      - {$ref: '#/components/parameters/bank_passes'}
      - {$ref: '#/components/parameters/bank_term'}
      - {$ref: '#/components/parameters/shuffle'}
      responses:
        '200':
          description: The answer.
          headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
          content:
            application/json: {schema: {$ref: '#/components/schemas/ActionsAnswer'}}
            text/plain: {schema: {type: string}}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Failed'}
  /rank:
    post:
      operationId: rank
      tags: [hands]
      summary: Rank players' hands
      description: Each hand's cards are counted alone, so the hands may come from different deals.
      parameters:
      - {$ref: '#/components/parameters/lang'}
      - {$ref: '#/components/parameters/format'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RankRequest'}
            examples:
              three_hands:
                value:
                  hands:
                  - {name: Anna, cards: ['9', A]}
                  - {name: Bo, kind: five_card_trick}
                  - {name: Cy, total: 20}
      responses:
        '200':
          description: The answer.
          headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RankAnswer'}
              examples: {answer: {$ref: '#/components/examples/rank'}}
            text/plain: {schema: {type: string}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/TimedOut'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Compressed'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Failed'}
    get:
      operationId: rankByQuery
      tags: [hands]
      summary: Rank players' hands (in a URL)
      description: See `POST /rank`, which gives the same answer.
      parameters:
      - name: strict
        in: query
        description: True refuses a doubt with 422, in place of a note.
        schema: {type: boolean}
      - name: hands
        in: query
        description: Players' hands. Cards (`A,J`), a total (`19`) or a kind (`pontoon`). Repeat the
          parameter for each.
        schema:
          type: array
          items: {type: string}
          minItems: 1
          maxItems: 100
        required: true
        example: ['9,8,4', 'A,J']
      - {$ref: '#/components/parameters/lang'}
      - {$ref: '#/components/parameters/format'}
      - {$ref: '#/components/parameters/preset'}
      - {$ref: '#/components/parameters/packs'}
      - {$ref: '#/components/parameters/min_stake'}
      - {$ref: '#/components/parameters/max_stake'}
      - {$ref: '#/components/parameters/stake_step'}
      - {$ref: '#/components/parameters/terms'}
      - {$ref: '#/components/parameters/dealing'}
      - {$ref: '#/components/parameters/cut_ace'}
      - {$ref: '#/components/parameters/stick_minimum'}
      - {$ref: '#/components/parameters/draw_on_soft_21'}
      - {$ref: '#/components/parameters/buy_limit'}
      - {$ref: '#/components/parameters/max_buys'}
      - {$ref: '#/components/parameters/buy_after_twist'}
      - {$ref: '#/components/parameters/buy_certain_trick'}
      - {$ref: '#/components/parameters/buy_ends_hand'}
      - {$ref: '#/components/parameters/buy_on'}
      - {$ref: '#/components/parameters/buy_after_split'}
      - {$ref: '#/components/parameters/five_card_trick'}
      - {$ref: '#/components/parameters/banker_trick'}
      - {$ref: '#/components/parameters/split'}
      - {$ref: '#/components/parameters/max_hands'}
      - {$ref: '#/components/parameters/split_pontoon'}
      - {$ref: '#/components/parameters/split_aces'}
      - {$ref: '#/components/parameters/burn'}
      - {$ref: '#/components/parameters/surrender'}
      - {$ref: '#/components/parameters/insurance'}
      - {$ref: '#/components/parameters/ace_ten_is_pontoon'}
      - {$ref: '#/components/parameters/pontoon_grades'}
      - {$ref: '#/components/parameters/royal_pontoon'}
      - {$ref: '#/components/parameters/royal_pontoon_pays'}
      - {$ref: '#/components/parameters/pontoon_pays'}
      - {$ref: '#/components/parameters/five_card_trick_pays'}
      - {$ref: '#/components/parameters/twenty_one_pays'}
      - {$ref: '#/components/parameters/ties'}
      - {$ref: '#/components/parameters/pontoon_tie'}
      - {$ref: '#/components/parameters/banker_pontoon_collects'}
      - {$ref: '#/components/parameters/banker_trick_collects'}
      - {$ref: '#/components/parameters/banker_twenty_one_collects'}
      - {$ref: '#/components/parameters/smallest_chip'}
      - {$ref: '#/components/parameters/banker_pontoon_ends_deal'}
      - {$ref: '#/components/parameters/banker_may_double'}
      - {$ref: '#/components/parameters/double_covers'}
      - {$ref: '#/components/parameters/shoot'}
      - {$ref: '#/components/parameters/banker_play'}
      - {$ref: '#/components/parameters/banker_minimum'}
      - {$ref: '#/components/parameters/bank_passes'}
      - {$ref: '#/components/parameters/bank_term'}
      - {$ref: '#/components/parameters/shuffle'}
      responses:
        '200':
          description: The answer.
          headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
          content:
            application/json: {schema: {$ref: '#/components/schemas/RankAnswer'}}
            text/plain: {schema: {type: string}}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Failed'}
  /ledger:
    post:
      operationId: ledger
      tags: [money]
      summary: Square up an evening
      description: |-
        Settles each deal as `/settle` does, adds any tally, debts and repayments, and clears the
        balances with the fewest payments.
      parameters:
      - {$ref: '#/components/parameters/lang'}
      - {$ref: '#/components/parameters/format'}
      - name: figures
        in: query
        description: What the figures of a score sheet are. `results` are won and lost, and are added.
          `owed` is the same, with a plus for what one must pay. `running` are totals so far, so the
          last counts. `chips` are counts, so it is the last less the first.
        schema: {type: string, enum: [results, owed, running, chips]}
      - name: ignore
        in: query
        description: A header, a row's label or a title to leave out of a score sheet. Repeat the
          parameter for each.
        schema:
          type: array
          items: {type: string, minLength: 1, maxLength: 600}
          maxItems: 100
      requestBody:
        required: true
        description: |-
          JSON, table text or a score sheet.

          Table text has deals as for `/settle`, divided by empty lines, or a tally:
          `Anna +20; Bo -20`. Other lines give buy-ins (`Bo in 100 out 80`), debts
          (`Bo owes Anna 5`) and repayments (`Bo paid Anna 5`).

          A score sheet is pasted from a spreadsheet or saved as CSV, with a column or a row for
          each person. The words in its headers decide how it is read. `figures` and `ignore` are
          only for a sheet whose own words are unclear.
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LedgerRequest'}
            examples:
              buy_ins:
                value:
                  balances:
                  - {name: Anna, bought_in: 50, cashed_out: 72}
                  - {name: Bo, bought_in: 50, cashed_out: 28}
                  chip_value: 0.1
              tally:
                value:
                  balances: [{name: Anna, net: -12}, {name: Bo, net: 12}]
                  paid: [{payer: Anna, payee: Bo, amount: 5}]
              two_deals:
                value:
                  deals:
                  - banker: {name: Kari, total: 18}
                    players:
                    - {name: Anna, total: 24, stake: 10}
                    - {name: Bo, kind: pontoon, stake: 10}
                  - banker: {name: Bo, total: 20}
                    players:
                    - {name: Kari, total: 21, stake: 5}
                    - {name: Anna, total: 17, stake: 5}
          text/plain:
            schema: {type: string}
            example: |-
              Deal,Anna,Bo
              1,10,-10
              2,-4,4
              Bo paid Anna 5
      responses:
        '200':
          description: The answer.
          headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LedgerAnswer'}
              examples: {answer: {$ref: '#/components/examples/ledger'}}
            text/plain:
              schema: {type: string}
              example: |
                The sheet is read as what Anna and Bo won and lost, added up. It counts "1" and "2".

                Anna is up 1.
                Bo is down 1.

                Bo pays Anna 1.
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/TimedOut'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Compressed'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Failed'}
  /play:
    post:
      operationId: play
      tags: [table]
      summary: Referee a deal from its record
      description: |-
        From the seats, the pack and the moves so far: whose turn it is, what they may do, what a
        seat may see, the first illegal move, and at the end the settlement. With `host`, one call
        also makes the computer's moves, and returns the record to keep and a view for each person.
        Keep the record from the players: its `pack` or `seed` gives away every card.
      parameters:
      - {$ref: '#/components/parameters/lang'}
      - {$ref: '#/components/parameters/format'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PlayRequest'}
            examples:
              settled:
                value:
                  banker: {name: Kari, sticks_on: 17}
                  players: [{name: Anna}]
                  pack: [K, '10', '6', '8', '4']
                  moves: [{action: bet, amount: 10}, {action: twist}, {action: stick}]
              annas_turn:
                value:
                  banker: {name: Kari, sticks_on: 17}
                  players: [{name: Anna}]
                  pack: [K, '10', '6', '8', '4']
                  moves: [{action: bet, amount: 10}]
                  view: Anna
              hosted:
                value:
                  banker: {name: Kari, computer: best, chips: 100}
                  players: [{name: Anna, chips: 50}]
                  seed: abc
                  moves: [{by: Anna, id: m1, action: bet, amount: 10}]
                  host: true
                  since: 3
      responses:
        '200':
          description: The answer.
          headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlayAnswer'}
              examples: {answer: {$ref: '#/components/examples/play'}}
            text/plain: {schema: {type: string}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/TimedOut'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Compressed'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Failed'}
  /advise:
    post:
      operationId: advise
      tags: [odds]
      summary: Find the best move
      description: |-
        A player's stick, twist and buy are exact for the cards that remain; split and burn are
        estimates. The unseen cards, which include the banker's, lie in random order. Where cards
        are dealt face up, give the banker's open card in `banker_shows`. If the rules end the deal
        on a banker's Pontoon, play going on shows that there is none.

        With `role` `banker`, the advice is over the hands in `against`. It is exact where they are
        told by their cards, and at most one has cards face down.
      parameters:
      - {$ref: '#/components/parameters/lang'}
      - {$ref: '#/components/parameters/format'}
      requestBody:
        required: true
        description: JSON, or table text with the hand, its stake and any buy or twist. The banker's
          open card may follow `vs`.
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AdviseRequest'}
            examples:
              eleven: {value: {cards: ['5', '6'], seen: [K, '9']}}
              blackjack:
                value:
                  cards: ['10', '6']
                  banker_shows: '10'
                  rules: {preset: blackjack, surrender: true}
              banker:
                value:
                  role: banker
                  cards: ['10', '6']
                  against: [{cards: ['?', '?', '5'], staked: 10}]
          text/plain:
            schema: {type: string}
            example: 10 6, stake 5
      responses:
        '200':
          description: The answer.
          headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AdviseAnswer'}
              examples: {answer: {$ref: '#/components/examples/advise'}}
            text/plain:
              schema: {type: string}
              example: |
                Ten and six is 16.
                Best: stick.
                With 5 on the hand, each move brings on average:
                  stick: -2.223
                  twist: -2.743
                  buy for 5: -5.485
                  buy for 10: -8.228
                The next card busts you 60.0% of the time.
                Sticking wins 27.8% of the time and loses 72.2%.
                This assumes that the banker sticks from 17 whatever you show, that you play best afterwards, and that the cards you have not seen lie in random order.
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/TimedOut'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Compressed'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Failed'}
    get:
      operationId: adviseByQuery
      tags: [odds]
      summary: Find the best move (in a URL)
      description: See `POST /advise`, which gives the same answer.
      parameters:
      - name: strict
        in: query
        description: True refuses a doubt with 422, in place of a note.
        schema: {type: boolean}
      - name: cards
        in: query
        description: >-
          Cards divided by commas: `A,J`. A card looks like `A` or `10H` (see the introduction).
        schema: {type: string}
        example: 10,6
      - name: stake
        in: query
        description: The opening stake; by default 1, or the nearest that is allowed.
        schema: {type: number, format: double, minimum: 0.01, maximum: 1000000000}
      - name: buys
        in: query
        description: The amounts paid for cards so far, in order. Repeat the parameter for each.
        schema:
          type: array
          items: {type: number, format: double, minimum: 0.01, maximum: 18000000000}
          maxItems: 30
      - name: twisted
        in: query
        description: By default, a card that was drawn but is not in `buys` was twisted. False says
          that every drawn card was bought, the unlisted ones at the highest price allowed.
        schema: {type: boolean}
      - name: splits
        in: query
        description: How often the player has split; 0 by default.
        schema: {type: integer, minimum: 0, maximum: 3}
      - name: burnt
        in: query
        description: Whether the hand's first two cards replaced two that were burnt. It needs the
          setting `burn`.
        schema: {type: boolean}
      - name: banker_shows
        in: query
        description: The banker's open card, where `dealing` is `face_up`. /advise needs it for a
          player, and /actions to rule on insurance.
        schema: {type: string, examples: [10H]}
      - name: total
        in: query
        description: Without `cards` it is hard, and no Pontoon or trick.
        schema: {type: integer, minimum: 4, maximum: 30}
      - name: role
        in: query
        description: Whose hand it is; a player's by default.
        schema: {type: string, enum: [player, banker]}
      - name: seen
        in: query
        description: >-
          Cards divided by commas: `A,J`. A card looks like `A` or `10H` (see the introduction).
        schema: {type: string}
      - name: banker_sticks_on
        in: query
        description: How a free banker is assumed to play; 17 by default. That banker sticks from
          this total, soft or hard, or from `banker_minimum` if it is higher, and never doubles. A
          fixed `banker_play` outranks the total.
        schema: {type: integer, minimum: 12, maximum: 21}
      - name: banker_doubled
        in: query
        description: Whether the banker doubled. It needs the setting `banker_may_double`.
        schema: {type: boolean}
      - name: against
        in: query
        description: >-
          For the banker: the hands that still stand. By default, one of two cards face down. Cards
          (`A,J`), a total (`19`) or a kind (`pontoon`). Repeat the parameter for each.
        schema: {type: array, items: {type: string}, maxItems: 120}
      - {$ref: '#/components/parameters/lang'}
      - {$ref: '#/components/parameters/format'}
      - {$ref: '#/components/parameters/preset'}
      - {$ref: '#/components/parameters/packs'}
      - {$ref: '#/components/parameters/min_stake'}
      - {$ref: '#/components/parameters/max_stake'}
      - {$ref: '#/components/parameters/stake_step'}
      - {$ref: '#/components/parameters/terms'}
      - {$ref: '#/components/parameters/dealing'}
      - {$ref: '#/components/parameters/cut_ace'}
      - {$ref: '#/components/parameters/stick_minimum'}
      - {$ref: '#/components/parameters/draw_on_soft_21'}
      - {$ref: '#/components/parameters/buy_limit'}
      - {$ref: '#/components/parameters/max_buys'}
      - {$ref: '#/components/parameters/buy_after_twist'}
      - {$ref: '#/components/parameters/buy_certain_trick'}
      - {$ref: '#/components/parameters/buy_ends_hand'}
      - {$ref: '#/components/parameters/buy_on'}
      - {$ref: '#/components/parameters/buy_after_split'}
      - {$ref: '#/components/parameters/five_card_trick'}
      - {$ref: '#/components/parameters/banker_trick'}
      - {$ref: '#/components/parameters/split'}
      - {$ref: '#/components/parameters/max_hands'}
      - {$ref: '#/components/parameters/split_pontoon'}
      - {$ref: '#/components/parameters/split_aces'}
      - {$ref: '#/components/parameters/burn'}
      - {$ref: '#/components/parameters/surrender'}
      - {$ref: '#/components/parameters/insurance'}
      - {$ref: '#/components/parameters/ace_ten_is_pontoon'}
      - {$ref: '#/components/parameters/pontoon_grades'}
      - {$ref: '#/components/parameters/royal_pontoon'}
      - {$ref: '#/components/parameters/royal_pontoon_pays'}
      - {$ref: '#/components/parameters/pontoon_pays'}
      - {$ref: '#/components/parameters/five_card_trick_pays'}
      - {$ref: '#/components/parameters/twenty_one_pays'}
      - {$ref: '#/components/parameters/ties'}
      - {$ref: '#/components/parameters/pontoon_tie'}
      - {$ref: '#/components/parameters/banker_pontoon_collects'}
      - {$ref: '#/components/parameters/banker_trick_collects'}
      - {$ref: '#/components/parameters/banker_twenty_one_collects'}
      - {$ref: '#/components/parameters/smallest_chip'}
      - {$ref: '#/components/parameters/banker_pontoon_ends_deal'}
      - {$ref: '#/components/parameters/banker_may_double'}
      - {$ref: '#/components/parameters/double_covers'}
      - {$ref: '#/components/parameters/shoot'}
      - {$ref: '#/components/parameters/banker_play'}
      - {$ref: '#/components/parameters/banker_minimum'}
      - {$ref: '#/components/parameters/bank_passes'}
      - {$ref: '#/components/parameters/bank_term'}
      - {$ref: '#/components/parameters/shuffle'}
      responses:
        '200':
          description: The answer.
          headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
          content:
            application/json: {schema: {$ref: '#/components/schemas/AdviseAnswer'}}
            text/plain: {schema: {type: string}}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Failed'}
  /odds:
    post:
      operationId: odds
      tags: [odds]
      summary: Work out the banker's edge
      description: |-
        For one player's best play from full packs, with the same opening stake on every deal.
        `banker_edge` is against a banker who follows a fixed line, which flatters the player
        wherever the banker may choose. `best_play` is for the game in which both play their best.
      parameters:
      - {$ref: '#/components/parameters/lang'}
      - {$ref: '#/components/parameters/format'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/OddsRequest'}
            examples: {casino: {value: {rules: {preset: casino}}}}
      responses:
        '200':
          description: The answer.
          headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OddsAnswer'}
              examples: {answer: {$ref: '#/components/examples/odds'}}
            text/plain: {schema: {type: string}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/TimedOut'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Compressed'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Failed'}
    get:
      operationId: oddsByQuery
      tags: [odds]
      summary: Work out the banker's edge (in a URL)
      description: See `POST /odds`, which gives the same answer.
      parameters:
      - name: banker_sticks_on
        in: query
        description: How a free banker is assumed to play; 17 by default. That banker sticks from
          this total, soft or hard, or from `banker_minimum` if it is higher, and never doubles. A
          fixed `banker_play` outranks the total.
        schema: {type: integer, minimum: 12, maximum: 21}
      - name: best_play
        in: query
        description: False leaves out the edge when the banker plays best too, for a quicker answer.
        schema: {type: boolean}
      - {$ref: '#/components/parameters/lang'}
      - {$ref: '#/components/parameters/format'}
      - {$ref: '#/components/parameters/preset'}
      - {$ref: '#/components/parameters/packs'}
      - {$ref: '#/components/parameters/min_stake'}
      - {$ref: '#/components/parameters/max_stake'}
      - {$ref: '#/components/parameters/stake_step'}
      - {$ref: '#/components/parameters/terms'}
      - {$ref: '#/components/parameters/dealing'}
      - {$ref: '#/components/parameters/cut_ace'}
      - {$ref: '#/components/parameters/stick_minimum'}
      - {$ref: '#/components/parameters/draw_on_soft_21'}
      - {$ref: '#/components/parameters/buy_limit'}
      - {$ref: '#/components/parameters/max_buys'}
      - {$ref: '#/components/parameters/buy_after_twist'}
      - {$ref: '#/components/parameters/buy_certain_trick'}
      - {$ref: '#/components/parameters/buy_ends_hand'}
      - {$ref: '#/components/parameters/buy_on'}
      - {$ref: '#/components/parameters/buy_after_split'}
      - {$ref: '#/components/parameters/five_card_trick'}
      - {$ref: '#/components/parameters/banker_trick'}
      - {$ref: '#/components/parameters/split'}
      - {$ref: '#/components/parameters/max_hands'}
      - {$ref: '#/components/parameters/split_pontoon'}
      - {$ref: '#/components/parameters/split_aces'}
      - {$ref: '#/components/parameters/burn'}
      - {$ref: '#/components/parameters/surrender'}
      - {$ref: '#/components/parameters/insurance'}
      - {$ref: '#/components/parameters/ace_ten_is_pontoon'}
      - {$ref: '#/components/parameters/pontoon_grades'}
      - {$ref: '#/components/parameters/royal_pontoon'}
      - {$ref: '#/components/parameters/royal_pontoon_pays'}
      - {$ref: '#/components/parameters/pontoon_pays'}
      - {$ref: '#/components/parameters/five_card_trick_pays'}
      - {$ref: '#/components/parameters/twenty_one_pays'}
      - {$ref: '#/components/parameters/ties'}
      - {$ref: '#/components/parameters/pontoon_tie'}
      - {$ref: '#/components/parameters/banker_pontoon_collects'}
      - {$ref: '#/components/parameters/banker_trick_collects'}
      - {$ref: '#/components/parameters/banker_twenty_one_collects'}
      - {$ref: '#/components/parameters/smallest_chip'}
      - {$ref: '#/components/parameters/banker_pontoon_ends_deal'}
      - {$ref: '#/components/parameters/banker_may_double'}
      - {$ref: '#/components/parameters/double_covers'}
      - {$ref: '#/components/parameters/shoot'}
      - {$ref: '#/components/parameters/banker_play'}
      - {$ref: '#/components/parameters/banker_minimum'}
      - {$ref: '#/components/parameters/bank_passes'}
      - {$ref: '#/components/parameters/bank_term'}
      - {$ref: '#/components/parameters/shuffle'}
      responses:
        '200':
          description: The answer.
          headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
          content:
            application/json: {schema: {$ref: '#/components/schemas/OddsAnswer'}}
            text/plain: {schema: {type: string}}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Failed'}
  /strategy:
    get:
      operationId: strategy
      tags: [odds]
      summary: Chart the best move for every hand
      description: |-
        For one player on full packs, against the banker that /advise assumes. As text, it makes a
        card to print and play from.
      parameters:
      - name: banker_sticks_on
        in: query
        description: How a free banker is assumed to play; 17 by default. That banker sticks from
          this total, soft or hard, or from `banker_minimum` if it is higher, and never doubles. A
          fixed `banker_play` outranks the total.
        schema: {type: integer, minimum: 12, maximum: 21}
      - {$ref: '#/components/parameters/lang'}
      - {$ref: '#/components/parameters/format'}
      - {$ref: '#/components/parameters/preset'}
      - {$ref: '#/components/parameters/packs'}
      - {$ref: '#/components/parameters/min_stake'}
      - {$ref: '#/components/parameters/max_stake'}
      - {$ref: '#/components/parameters/stake_step'}
      - {$ref: '#/components/parameters/terms'}
      - {$ref: '#/components/parameters/dealing'}
      - {$ref: '#/components/parameters/cut_ace'}
      - {$ref: '#/components/parameters/stick_minimum'}
      - {$ref: '#/components/parameters/draw_on_soft_21'}
      - {$ref: '#/components/parameters/buy_limit'}
      - {$ref: '#/components/parameters/max_buys'}
      - {$ref: '#/components/parameters/buy_after_twist'}
      - {$ref: '#/components/parameters/buy_certain_trick'}
      - {$ref: '#/components/parameters/buy_ends_hand'}
      - {$ref: '#/components/parameters/buy_on'}
      - {$ref: '#/components/parameters/buy_after_split'}
      - {$ref: '#/components/parameters/five_card_trick'}
      - {$ref: '#/components/parameters/banker_trick'}
      - {$ref: '#/components/parameters/split'}
      - {$ref: '#/components/parameters/max_hands'}
      - {$ref: '#/components/parameters/split_pontoon'}
      - {$ref: '#/components/parameters/split_aces'}
      - {$ref: '#/components/parameters/burn'}
      - {$ref: '#/components/parameters/surrender'}
      - {$ref: '#/components/parameters/insurance'}
      - {$ref: '#/components/parameters/ace_ten_is_pontoon'}
      - {$ref: '#/components/parameters/pontoon_grades'}
      - {$ref: '#/components/parameters/royal_pontoon'}
      - {$ref: '#/components/parameters/royal_pontoon_pays'}
      - {$ref: '#/components/parameters/pontoon_pays'}
      - {$ref: '#/components/parameters/five_card_trick_pays'}
      - {$ref: '#/components/parameters/twenty_one_pays'}
      - {$ref: '#/components/parameters/ties'}
      - {$ref: '#/components/parameters/pontoon_tie'}
      - {$ref: '#/components/parameters/banker_pontoon_collects'}
      - {$ref: '#/components/parameters/banker_trick_collects'}
      - {$ref: '#/components/parameters/banker_twenty_one_collects'}
      - {$ref: '#/components/parameters/smallest_chip'}
      - {$ref: '#/components/parameters/banker_pontoon_ends_deal'}
      - {$ref: '#/components/parameters/banker_may_double'}
      - {$ref: '#/components/parameters/double_covers'}
      - {$ref: '#/components/parameters/shoot'}
      - {$ref: '#/components/parameters/banker_play'}
      - {$ref: '#/components/parameters/banker_minimum'}
      - {$ref: '#/components/parameters/bank_passes'}
      - {$ref: '#/components/parameters/bank_term'}
      - {$ref: '#/components/parameters/shuffle'}
      responses:
        '200':
          description: The answer.
          headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/StrategyAnswer'}
              examples: {answer: {$ref: '#/components/examples/strategy'}}
            text/plain: {schema: {type: string}}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Failed'}
    post:
      operationId: strategyByBody
      tags: [odds]
      summary: Chart the best move for every hand (in a body)
      description: See `GET /strategy`, which gives the same answer.
      parameters:
      - {$ref: '#/components/parameters/lang'}
      - {$ref: '#/components/parameters/format'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ChartRequest'}
            examples: {blackjack: {value: {rules: {preset: blackjack}}}}
      responses:
        '200':
          description: The answer.
          headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
          content:
            application/json: {schema: {$ref: '#/components/schemas/StrategyAnswer'}}
            text/plain: {schema: {type: string}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/TimedOut'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Compressed'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Failed'}
  /rules:
    get:
      operationId: rules
      tags: [table]
      summary: Describe the rules, or look one up
      description: As text, it makes a sheet to agree on at the start of the evening. With `about`,
        it looks up one rule or accident.
      parameters:
      - name: about
        in: query
        description: A section, a setting, an accident, or an everyday word for one in either language.
          `sections` and `accidents` then hold only what bears on it.
        schema: {type: string}
      - {$ref: '#/components/parameters/lang'}
      - {$ref: '#/components/parameters/format'}
      - {$ref: '#/components/parameters/preset'}
      - {$ref: '#/components/parameters/packs'}
      - {$ref: '#/components/parameters/min_stake'}
      - {$ref: '#/components/parameters/max_stake'}
      - {$ref: '#/components/parameters/stake_step'}
      - {$ref: '#/components/parameters/terms'}
      - {$ref: '#/components/parameters/dealing'}
      - {$ref: '#/components/parameters/cut_ace'}
      - {$ref: '#/components/parameters/stick_minimum'}
      - {$ref: '#/components/parameters/draw_on_soft_21'}
      - {$ref: '#/components/parameters/buy_limit'}
      - {$ref: '#/components/parameters/max_buys'}
      - {$ref: '#/components/parameters/buy_after_twist'}
      - {$ref: '#/components/parameters/buy_certain_trick'}
      - {$ref: '#/components/parameters/buy_ends_hand'}
      - {$ref: '#/components/parameters/buy_on'}
      - {$ref: '#/components/parameters/buy_after_split'}
      - {$ref: '#/components/parameters/five_card_trick'}
      - {$ref: '#/components/parameters/banker_trick'}
      - {$ref: '#/components/parameters/split'}
      - {$ref: '#/components/parameters/max_hands'}
      - {$ref: '#/components/parameters/split_pontoon'}
      - {$ref: '#/components/parameters/split_aces'}
      - {$ref: '#/components/parameters/burn'}
      - {$ref: '#/components/parameters/surrender'}
      - {$ref: '#/components/parameters/insurance'}
      - {$ref: '#/components/parameters/ace_ten_is_pontoon'}
      - {$ref: '#/components/parameters/pontoon_grades'}
      - {$ref: '#/components/parameters/royal_pontoon'}
      - {$ref: '#/components/parameters/royal_pontoon_pays'}
      - {$ref: '#/components/parameters/pontoon_pays'}
      - {$ref: '#/components/parameters/five_card_trick_pays'}
      - {$ref: '#/components/parameters/twenty_one_pays'}
      - {$ref: '#/components/parameters/ties'}
      - {$ref: '#/components/parameters/pontoon_tie'}
      - {$ref: '#/components/parameters/banker_pontoon_collects'}
      - {$ref: '#/components/parameters/banker_trick_collects'}
      - {$ref: '#/components/parameters/banker_twenty_one_collects'}
      - {$ref: '#/components/parameters/smallest_chip'}
      - {$ref: '#/components/parameters/banker_pontoon_ends_deal'}
      - {$ref: '#/components/parameters/banker_may_double'}
      - {$ref: '#/components/parameters/double_covers'}
      - {$ref: '#/components/parameters/shoot'}
      - {$ref: '#/components/parameters/banker_play'}
      - {$ref: '#/components/parameters/banker_minimum'}
      - {$ref: '#/components/parameters/bank_passes'}
      - {$ref: '#/components/parameters/bank_term'}
      - {$ref: '#/components/parameters/shuffle'}
      responses:
        '200':
          description: The answer.
          headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RulesAnswer'}
              examples: {answer: {$ref: '#/components/examples/rules'}}
            text/plain: {schema: {type: string}}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Failed'}
    post:
      operationId: rulesByBody
      tags: [table]
      summary: Describe the rules, or look one up (in a body)
      description: See `GET /rules`, which gives the same answer.
      parameters:
      - {$ref: '#/components/parameters/lang'}
      - {$ref: '#/components/parameters/format'}
      requestBody:
        required: true
        description: JSON, or what to look up as a bare text. A line of rules may follow it.
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RulesOnlyRequest'}
            examples: {sixteen: {value: {rules: {stick_minimum: 16}}}}
          text/plain:
            schema: {type: string}
            example: exposed card
      responses:
        '200':
          description: The answer.
          headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
          content:
            application/json: {schema: {$ref: '#/components/schemas/RulesAnswer'}}
            text/plain:
              schema: {type: string}
              example: |
                AN EXPOSED CARD
                A player whose card is turned up in the dealing may keep it or ask for
                another. The banker must keep such a card. A card that is found face up in the
                pack is put aside. A card that comes with a buy stands, even if others see it.
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/TimedOut'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Compressed'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Failed'}
  /pack:
    get:
      operationId: pack
      tags: [table]
      summary: Shuffle the packs
      description: Shuffled from the `seed`, or else from the operating system's randomness. It is
        never cached.
      parameters:
      - name: seed
        in: query
        description: Fixes the order of the packs, in every release. List them unshuffled (AS AH AD
          AC 2S and so on), give the card at place n, from 0, the SHA-256 of the UTF-8 text `seed:n`,
          and sort by that digest.
        schema: {type: string, minLength: 1, maxLength: 200}
        example: abc
      - {$ref: '#/components/parameters/lang'}
      - {$ref: '#/components/parameters/format'}
      - {$ref: '#/components/parameters/preset'}
      - {$ref: '#/components/parameters/packs'}
      - {$ref: '#/components/parameters/min_stake'}
      - {$ref: '#/components/parameters/max_stake'}
      - {$ref: '#/components/parameters/stake_step'}
      - {$ref: '#/components/parameters/terms'}
      - {$ref: '#/components/parameters/dealing'}
      - {$ref: '#/components/parameters/cut_ace'}
      - {$ref: '#/components/parameters/stick_minimum'}
      - {$ref: '#/components/parameters/draw_on_soft_21'}
      - {$ref: '#/components/parameters/buy_limit'}
      - {$ref: '#/components/parameters/max_buys'}
      - {$ref: '#/components/parameters/buy_after_twist'}
      - {$ref: '#/components/parameters/buy_certain_trick'}
      - {$ref: '#/components/parameters/buy_ends_hand'}
      - {$ref: '#/components/parameters/buy_on'}
      - {$ref: '#/components/parameters/buy_after_split'}
      - {$ref: '#/components/parameters/five_card_trick'}
      - {$ref: '#/components/parameters/banker_trick'}
      - {$ref: '#/components/parameters/split'}
      - {$ref: '#/components/parameters/max_hands'}
      - {$ref: '#/components/parameters/split_pontoon'}
      - {$ref: '#/components/parameters/split_aces'}
      - {$ref: '#/components/parameters/burn'}
      - {$ref: '#/components/parameters/surrender'}
      - {$ref: '#/components/parameters/insurance'}
      - {$ref: '#/components/parameters/ace_ten_is_pontoon'}
      - {$ref: '#/components/parameters/pontoon_grades'}
      - {$ref: '#/components/parameters/royal_pontoon'}
      - {$ref: '#/components/parameters/royal_pontoon_pays'}
      - {$ref: '#/components/parameters/pontoon_pays'}
      - {$ref: '#/components/parameters/five_card_trick_pays'}
      - {$ref: '#/components/parameters/twenty_one_pays'}
      - {$ref: '#/components/parameters/ties'}
      - {$ref: '#/components/parameters/pontoon_tie'}
      - {$ref: '#/components/parameters/banker_pontoon_collects'}
      - {$ref: '#/components/parameters/banker_trick_collects'}
      - {$ref: '#/components/parameters/banker_twenty_one_collects'}
      - {$ref: '#/components/parameters/smallest_chip'}
      - {$ref: '#/components/parameters/banker_pontoon_ends_deal'}
      - {$ref: '#/components/parameters/banker_may_double'}
      - {$ref: '#/components/parameters/double_covers'}
      - {$ref: '#/components/parameters/shoot'}
      - {$ref: '#/components/parameters/banker_play'}
      - {$ref: '#/components/parameters/banker_minimum'}
      - {$ref: '#/components/parameters/bank_passes'}
      - {$ref: '#/components/parameters/bank_term'}
      - {$ref: '#/components/parameters/shuffle'}
      responses:
        '200':
          description: The answer.
          headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PackAnswer'}
              examples: {answer: {$ref: '#/components/examples/pack'}}
            text/plain: {schema: {type: string}}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Failed'}
    post:
      operationId: packByBody
      tags: [table]
      summary: Shuffle the packs (in a body)
      description: See `GET /pack`, which gives the same answer.
      parameters:
      - {$ref: '#/components/parameters/lang'}
      - {$ref: '#/components/parameters/format'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ShuffleRequest'}
            examples: {home: {value: {rules: {preset: home}}}}
      responses:
        '200':
          description: The answer.
          headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
          content:
            application/json: {schema: {$ref: '#/components/schemas/PackAnswer'}}
            text/plain: {schema: {type: string}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/TimedOut'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Compressed'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Failed'}
  /cut:
    post:
      operationId: cut
      tags: [table]
      summary: Cut for the first bank
      description: Judges the cards that were cut or, given none, cuts at random until one is highest.
      parameters:
      - {$ref: '#/components/parameters/lang'}
      - {$ref: '#/components/parameters/format'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CutRequest'}
            examples:
              given:
                value: {players: [{name: Anna, card: K}, {name: Bo, card: A}]}
      responses:
        '200':
          description: The answer.
          headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CutAnswer'}
              examples: {answer: {$ref: '#/components/examples/cut'}}
            text/plain: {schema: {type: string}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/TimedOut'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Compressed'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Failed'}
  /health:
    get:
      operationId: health
      tags: [service]
      summary: Check that the service is up
      responses:
        '200':
          description: The answer.
          headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/HealthAnswer'}
              example: {status: ok, version: 3.0.0}
            text/plain: {schema: {type: string}}
        default: {$ref: '#/components/responses/Failed'}
  /metrics:
    get:
      operationId: metrics
      tags: [service]
      summary: Read Prometheus metrics
      responses:
        '200':
          description: The answer.
          headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
          content: {text/plain: {schema: {type: string}}}
        default: {$ref: '#/components/responses/Failed'}
  /openapi.yaml:
    get:
      operationId: specAsYaml
      tags: [service]
      summary: Fetch this document as YAML
      responses:
        '200':
          description: The answer.
          headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
          content: {application/yaml: {schema: {type: object}}}
        default: {$ref: '#/components/responses/Failed'}
  /openapi.json:
    get:
      operationId: specAsJson
      tags: [service]
      summary: Fetch this document as JSON
      responses:
        '200':
          description: The answer.
          headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
          content: {application/json: {schema: {type: object}}}
        default: {$ref: '#/components/responses/Failed'}
components:
  schemas:
    NetOfAReading:
      type: object
      properties:
        name: {type: string}
        net:
          type: number
          description: Negative for a loss.
          format: double
      required: [name, net]
    SheetReading:
      description: One way to read a score sheet.
      type: object
      properties:
        words:
          type: string
          description: What to add to the address.
        nets:
          type: array
          description: What the sheet then comes to.
          items: {$ref: '#/components/schemas/NetOfAReading'}
      required: [nets, words]
    Facts:
      description: |-
        The numbers, names and choices behind an error or a note. These are the codes, each with its reasons if it has several causes. The facts stand in brackets, and one with a question mark is not always there.

        - `malformed_json`
          - `syntax` (line?, column?, given?): The JSON is broken.
          - `empty` (line?, column?): There is no body.
          - `text`: The route reads no such text.
          - `repeated` (given): An object has a key twice.
          - `nesting` (most): It is nested too deep.
          - `encoding`: The bytes are not text.
          - `compressed`: The body is compressed.
          - `cut_short`: The body did not arrive whole.
        - `malformed_request`
        - `not_found` (given, nearest)
        - `method_not_allowed` (given, choices)
        - `timed_out`
        - `precondition_failed`
        - `range_not_satisfiable`
        - `too_large`
          - `body` (most): Too many bytes.
          - `contents` (most): Too many values, lines or cells.
          - `address`: The address is too long.
          - `headers`: The headers are too long or too many.
        - `internal_error`
        - `busy`
        - `unknown_field`
          - `field` (given, nearest, choices?): There is no such field.
          - `setting` (given, nearest, choices, fields): There is no such house rule.
          - `misplaced_rule` (given, nearest): House rules go elsewhere in the request.
          - `in_address` (given, nearest?): The address does not take it.
        - `missing_field`
          - `required` (fields, name?): The field is needed.
          - `one_of` (fields): One of the fields is needed.
          - `all_or_none` (fields): Other seats have the field, so this one needs it.
          - `line` (fields): A deal in a text has no line for the field.
          - `nothing`: A text has nothing to rule on.
        - `invalid_value`
          - `wrong_type` (expected, given?, fields?, most?): It is another type of value.
          - `empty` (most): The text is empty.
          - `too_long` (count, most): The text has too many characters.
          - `control_character` (given, most): The text has a character that cannot be shown.
          - `too_few` (list, least): The list is too short.
          - `whole_number` (given, least, most): It is no whole number in the range.
          - `multiplier` (given, least, most): It is no multiplier in the range.
          - `choice` (given, nearest, choices?): It is none of the choices.
          - `repeated` (given, other?): A field is given twice.
          - `one_of` (fields): Only one of the fields may be given.
          - `not_taken` (fields): The field has no use for this move, role or table.
          - `beside_hands` (fields): The field belongs to one of the `hands`.
          - `body_in_get`: A GET has a body.
          - `query_encoding`: The address is not UTF-8.
          - `rules_clash` (fields, min?, max?, step?): The settings cannot hold together.
          - `kind_not_enough` (kind): This hand cannot be told by that kind alone.
          - `kind_not_played` (kind): The rules give this seat no such kind of hand.
          - `other_total` (given, cards, total): The cards make another total.
          - `other_kind` (given, cards, kind): The cards make another kind.
          - `buys` (count, most): More cards are bought than can have been.
          - `nothing_twisted`: The hand has no card that it can have twisted.
          - `no_cards_fit`: The cards that are left cannot make the other side's hand.
          - `unknown_person` (given, choices?): Nobody here has that name or id.
          - `joining` (name): Someone who waits for the next deal has moved.
          - `to_oneself` (name): The payer is the payee.
          - `unreadable_line` (given?, other?): A line of text must be reworded.
          - `misplaced_words` (given): The words do not belong at that place in a line.
          - `misplaced_line`: A line does not fit the others.
          - `said_before`: A text says this once already.
          - `not_a_name` (given): The words do not name one person.
          - `sheet_layout` (given?): It is not clear whose a sheet's figures are.
          - `sheet_label` (given): A sheet cannot be read with this header or label.
          - `sheet_instruction` (given): The address says something that does not fit the sheet.
        - `invalid_amount`
          - `empty` (given): The text is empty.
          - `not_a_number` (given): It is no amount.
          - `too_long` (count, most): The text has too many characters.
          - `too_small` (given, min, max): It is under the lowest amount.
          - `too_large` (given, min, max): It is over the highest amount.
          - `decimals` (given): It has more than two decimals.
          - `ambiguous` (given, readings): Its mark could be for thousands or for decimals.
          - `comma` (given): It could be one amount or two.
          - `other_currency` (given): An earlier amount has another currency.
          - `hundredths` (given): Pence or øre stand beside a bare number.
          - `chips` (given): A count of chips has a currency.
          - `worth` (max): The chips come to too much, or to a third decimal.
        - `unknown_card`
          - `not_a_card` (given, nearest?): It is no card.
          - `several` (given): It is several cards, where one belongs.
          - `too_long` (count, most): The text has too many characters.
        - `ambiguous_card`
          - `cards` (given, first, second): It could be either of these.
          - `number` (given, first?, second?): It could be cards or a number.
        - `second_reading`
          - `cards` (given, first, second): It could be either of these.
          - `words` (given, readings?): Words of a line could mean two things.
          - `rules` (readings): Rules could be for one deal, or for the later ones too.
          - `sheet` (given, readings, outcomes): The address must say how to read the sheet.
          - `result`: Debts could be a sheet's result, or be owed on top of it.
          - `order`: A sheet's counts may not run from first to last.
        - `line_skipped`
        - `duplicate_name` (given)
        - `duplicate_id`
          - `seat` (given): Two seats have this id.
          - `deal` (given, number): That earlier deal has this id.
        - `too_many`
          - `entries` (list, count?, most): The list is too long.
          - `players` (count, most): Each pack seats only so many.
          - `events` (count, most): The host's views would hold too many events.
          - `choices` (count, most): The reviews would hold too many choices.
        - `unbalanced`
          - `tally` (excess, amount): The gains and the losses differ.
          - `total` (excess, amount, given): A total is not what its figures come to.
          - `deal` (excess, amount, given): A deal of a sheet does not come to 0.
        - `too_few_cards`
          - `hand` (count, least): The hand is not whole.
          - `hidden_card` (count, least): The banker's hidden card could change a payment.
          - `pack` (count, least): Too few are left to finish the deal.
          - `total` (total): Those that are left cannot make the total.
        - `too_many_cards`
          - `trick` (count, most): A five-card trick ends the hand.
          - `any_rules` (count): No hand can draw so many.
        - `cards_needed`
        - `cannot_cover`
          - `player` (name, chips, min): A player has too few chips to begin.
          - `banker` (name, chips, min): The banker has too few for the stakes and any kitty.
        - `stake_outside_limits`
          - `too_small` (amount, min, max, step): It is under the minimum.
          - `too_large` (amount, min, max, step): It is over the maximum.
          - `off_step` (amount, min, max, step): It is no multiple of the step.
        - `buy_outside_limits`
          - `price` (amount, min, max, step): It is outside the card's price.
          - `off_step` (amount, min, max, step): It is no multiple of the step.
        - `too_many_buys`
          - `limit` (count, most): The rules allow fewer.
          - `drawn` (count, most): The hand has drawn fewer cards.
        - `illegal_split`
          - `not_played`: The table does not split.
          - `too_many` (count, most): There are too many hands.
          - `no_pair` (name): The hands cannot have come from one pair.
          - `aces_again` (name): Aces cannot have been split again.
        - `double_not_allowed`
        - `shoot_not_allowed`
        - `shoot_outside_limits`
          - `too_large` (amount, max, step): The kitty had less room.
          - `no_kitty` (amount, max, step): No kitty is given.
          - `off_step` (amount, max, step): It is no multiple of the step.
          - `too_soon` (amount, max): It needs the shoot of a hand that went bust later.
        - `surrender_not_allowed`
          - `not_played`: The table has no surrender.
          - `moved`: The hand had split or bought.
          - `banker`: The banker never surrenders.
        - `insurance_not_allowed`
          - `not_played`: The table has no insurance.
          - `no_ace`: The banker has no ace.
        - `insurance_outside_limits`
          - `too_large` (amount, max, step): It is over half the stake.
          - `off_step` (amount, max, step): It is no multiple of the step.
        - `impossible_hand`
          - `draws` (name, cards, total): No legal draws make the hand.
          - `buys` (name, cards, total): None make it with these buys.
          - `insured` (name, cards, total): Someone insured, but it cannot have begun with an ace.
          - `surrendered` (name, cards, total): It surrendered, but had drawn.
        - `impossible_cards`
          - `card` (cards, most): The packs hold that card fewer times.
          - `count` (most): No table has so many cards.
          - `untold` (name, cards, total): The other hands leave too few for this one.
        - `below_stick_minimum` (name, cards, total, minimum)
        - `banker_must_twist` (name, cards, total)
        - `banker_must_stick` (name, cards, total)
        - `deal_already_over` (name)
        - `similar_names` (given, other)
        - `unnamed_seat`
          - `seat` (name): A seat has only a default name.
          - `banker` (due): A deal names no banker.
          - `invisible`: A name has nothing to see in it.
        - `total_assumed_hard` (people)
        - `twist_assumed` (people)
        - `stake_assumed`
        - `hand_unseen`
          - `player` (people): A player's hand is taken to be no Pontoon.
          - `banker` (people): The banker's cards could change no payment.
        - `hand_assumed`
          - `total` (total, count): The advice is an average over hands of that total.
          - `against`: The banker meets one hand of two hidden cards.
          - `split_card` (cards): The first card is taken for the one that was split.
        - `title_skipped`
        - `sheet_read`
          - `results` (people, count, fields): The figures are won and lost.
          - `buy_ins` (people, count, fields): They are cash-outs less buy-ins.
          - `chips` (people, count, fields): They are counts of chips.
          - `running` (people, count, fields): They are totals so far.
          - `owed` (people, count, fields): A plus is what one must pay.
          - `passed_over` (fields): Nothing is counted from these.
      type: object
      properties:
        given:
          type: string
          description: What was sent, cut short and with any control character escaped.
        other:
          type: string
          description: Another text that was sent, and that clashes with `given`.
        nearest:
          type: [string, 'null']
          description: What was most likely meant, or null.
        choices:
          type: array
          description: What would be accepted.
          items: {type: string}
        fields:
          type: array
          description: The fields or settings that it is about, the house rules that may be meant,
            or the labels and remarks of a sheet.
          items: {type: string}
        expected:
          type: string
          description: >-
            `object`, `list`, `boolean`, `text`, `cards` or `hand`.
        list:
          type: string
          description: The list that is too long or too short.
        readings:
          type: array
          description: The ways to write what it may mean, or the words to add to the address.
          items: {type: string}
        outcomes:
          type: array
          description: What each of a sheet's `readings` gives.
          items: {$ref: '#/components/schemas/SheetReading'}
        name:
          type: string
          description: Whose seat or hand it is.
        people:
          type: array
          description: The names of those whom it is about.
          items: {type: string}
        due:
          type: string
          description: Who was due to bank.
        cards:
          type: array
          description: The cards in question; empty where they were not told.
          items: {type: string}
        first:
          type: array
          description: One reading of a text, as cards.
          items: {type: string}
        second:
          type: array
          description: Its other reading.
          items: {type: string}
        kind:
          type: string
          description: The kind that the cards make, or that was given.
        total:
          type: [integer, 'null']
          description: The hand's total; null where it was told by its kind.
        minimum:
          type: integer
          description: The lowest total that may stick.
        count:
          type: integer
          description: How many there are.
        least:
          type: integer
          description: The lowest whole number that would do.
        most:
          type: integer
          description: The highest whole number that would do.
        number:
          type: integer
          description: Which deal it is, counting from 1.
        line:
          type: integer
          description: Where in a JSON body it is, counting from 1.
        column:
          type: integer
          description: Where on that line.
        amount:
          type: number
          description: The amount in question.
          format: double
        min:
          type: number
          description: The lowest amount that would do.
          format: double
        max:
          type: number
          description: The highest amount that would do.
          format: double
        step:
          type: number
          description: What every amount must be a multiple of.
          format: double
        excess:
          type: number
          description: >-
            The gap in a tally: positive where the gains or a total are too large.
          format: double
        chips:
          type: number
          description: What the seat has.
          format: double
    ProblemError:
      type: object
      properties:
        reason:
          type: [string, 'null']
          description: Which of the code's causes it is, or null where it has only one. `Facts` lists
            them. Like a code it is permanent, and later releases may add more.
        facts: {$ref: '#/components/schemas/Facts'}
        setting:
          type: [string, 'null']
          description: The house rule behind it, or null.
        line:
          type: [integer, 'null']
          description: Its line in table text, counted as the sentence counts it; otherwise null.
        pointer:
          type: string
          description: A JSON pointer into the request; empty for the request as a whole.
        code:
          type: string
          description: >-
            Known values: `malformed_json`, `malformed_request`, `not_found`, `method_not_allowed`,
            `timed_out`, `precondition_failed`, `range_not_satisfiable`, `too_large`, `internal_error`,
            `busy`, `unknown_field`, `missing_field`, `invalid_value`, `invalid_amount`, `unknown_card`,
            `ambiguous_card`, `second_reading`, `line_skipped`, `duplicate_name`, `duplicate_id`,
            `too_many`, `unbalanced`, `too_few_cards`, `too_many_cards`, `cards_needed`, `cannot_cover`,
            `stake_outside_limits`, `buy_outside_limits`, `too_many_buys`, `illegal_split`, `double_not_allowed`,
            `shoot_not_allowed`, `shoot_outside_limits`, `surrender_not_allowed`, `insurance_not_allowed`,
            `insurance_outside_limits`, `impossible_hand`, `impossible_cards`, `below_stick_minimum`,
            `banker_must_twist`, `banker_must_stick`, `deal_already_over`, `similar_names`, `unnamed_seat`.
        detail:
          type: string
          description: The place, the cause, and how to mend the request.
        text:
          type: string
          description: The cause and the mend alone, to show beside a form's field. It names no place,
            and neither the `setting` nor `strict`.
        doubt:
          type: boolean
          description: >-
            Whether `strict: false` would let this one stand.
      required: [code, detail, doubt, facts, line, pointer, reason, setting, text]
    Problem:
      type: object
      properties:
        type:
          type: string
          description: One URN for each status.
        title: {type: string}
        status: {type: integer}
        detail:
          type: string
          description: The first error's detail.
        errors:
          type: array
          description: From 1 to 20.
          items: {$ref: '#/components/schemas/ProblemError'}
      required: [detail, errors, status, title, type]
    NamedHandInput:
      description: A hand, with its holder's name and id if you like.
      type: object
      properties:
        cards:
          type: array
          items: {type: string, examples: [10H]}
          maxItems: 22
          description: >-
            In any order, and at most five unless `five_card_trick` is off. A card looks like `A`
            or `10H` (see the introduction). One text will do for the list: `"A J"`, `"A,J"`, `"AJ"`.
            Where cards are dealt face up, the banker's open card alone will do if no hidden card
            could change a payment.
        total:
          type: integer
          minimum: 4
          maximum: 30
          description: Without `cards` it is hard, and no Pontoon or trick.
        kind:
          type: string
          enum: [pontoon, five_card_trick, bust, unseen, royal_pontoon, twenty_one, points]
          description: Without `cards`, it is `pontoon`, `five_card_trick`, `bust` or `unseen`. A
            hand may be unseen, or left out, only if it is the banker's and no money hangs on it,
            or a player's that was surrendered or met a Pontoon that ended the deal. Where `terms`
            is `blackjack`, that word will do for `pontoon`.
        name: {type: string, minLength: 1, maxLength: 40}
        id:
          type: string
          minLength: 1
          maxLength: 128
          description: Your own id for this person, compared exactly and given back beside the name.
            Give every seat one, or none. With ids, names may repeat.
      additionalProperties: false
    PlayedHandInput:
      description: One hand of a player who split.
      type: object
      properties:
        cards:
          type: array
          items: {type: string, examples: [10H]}
          maxItems: 22
          description: >-
            In any order, and at most five unless `five_card_trick` is off. A card looks like `A`
            or `10H` (see the introduction). One text will do for the list: `"A J"`, `"A,J"`, `"AJ"`.
        total:
          type: integer
          minimum: 4
          maximum: 30
          description: Without `cards` it is hard, and no Pontoon or trick.
        kind:
          type: string
          enum: [pontoon, five_card_trick, bust, unseen, royal_pontoon, twenty_one, points]
          description: Without `cards`, it is `pontoon`, `five_card_trick`, `bust` or `unseen`. A
            hand may be unseen, or left out, only if it is the banker's and no money hangs on it,
            or a player's that was surrendered or met a Pontoon that ended the deal. Where `terms`
            is `blackjack`, that word will do for `pontoon`.
        buys:
          type: array
          maxItems: 30
          description: The amounts paid for cards on this hand, in order.
          items: {type: number, format: double, minimum: 0.01, maximum: 18000000000}
        shoot:
          type: number
          format: double
          minimum: 0.01
          maximum: 1000000000
          description: All that was shot on this hand. It needs the setting `shoot`.
        surrendered:
          type: boolean
          description: Whether the player gave up half the stake. It needs the setting `surrender`,
            and the hand may then be left out.
      additionalProperties: false
    PlayerInput:
      description: The hand's `cards`, `total` or `kind` or, after a split, the `hands`.
      type: object
      properties:
        cards:
          type: array
          items: {type: string, examples: [10H]}
          maxItems: 22
          description: >-
            In any order, and at most five unless `five_card_trick` is off. A card looks like `A`
            or `10H` (see the introduction). One text will do for the list: `"A J"`, `"A,J"`, `"AJ"`.
        total:
          type: integer
          minimum: 4
          maximum: 30
          description: Without `cards` it is hard, and no Pontoon or trick.
        kind:
          type: string
          enum: [pontoon, five_card_trick, bust, unseen, royal_pontoon, twenty_one, points]
          description: Without `cards`, it is `pontoon`, `five_card_trick`, `bust` or `unseen`. A
            hand may be unseen, or left out, only if it is the banker's and no money hangs on it,
            or a player's that was surrendered or met a Pontoon that ended the deal. Where `terms`
            is `blackjack`, that word will do for `pontoon`.
        buys:
          type: array
          maxItems: 30
          description: The amounts paid for cards on this hand, in order.
          items: {type: number, format: double, minimum: 0.01, maximum: 18000000000}
        shoot:
          type: number
          format: double
          minimum: 0.01
          maximum: 1000000000
          description: All that was shot on this hand. It needs the setting `shoot`.
        surrendered:
          type: boolean
          description: Whether the player gave up half the stake. It needs the setting `surrender`,
            and the hand may then be left out.
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: >-
            `Player 1`, `Player 2` and so on by default.
        stake:
          type: number
          format: double
          minimum: 0.01
          maximum: 1000000000
          description: The opening stake. Each split hand carries it.
        insurance:
          type: number
          format: double
          minimum: 0.01
          maximum: 1000000000
          description: What the player insured for. It needs the setting `insurance`.
        hands:
          type: array
          maxItems: 30
          description: A list of one is an unsplit hand, and an empty one counts as absent.
          items: {$ref: '#/components/schemas/PlayedHandInput'}
        id:
          type: string
          minLength: 1
          maxLength: 128
          description: Your own id for this person, compared exactly and given back beside the name.
            Give every seat one, or none. With ids, names may repeat.
      required: [stake]
      additionalProperties: false
    RulesInput:
      description: A preset, and any settings that differ from it. The preset's bare name will do
        too.
      type: object
      properties:
        preset:
          type: string
          enum: [home, traditional, casino, shoot, vingt_un, blackjack]
          description: The rules that the settings start from; `home` by default.
        packs:
          type: integer
          minimum: 1
          maximum: 8
          description: How many packs of 52 cards are shuffled together.
        min_stake:
          type: number
          format: double
          minimum: 0.01
          maximum: 1000000000
          description: The smallest opening stake.
        max_stake:
          type: number
          format: double
          minimum: 0.01
          maximum: 1000000000
          description: The largest opening stake. Buys may take a hand above it.
        stake_step:
          type: number
          format: double
          minimum: 0.01
          maximum: 1000000000
          description: The amount of which every stake, buy and shoot is a multiple.
        terms:
          type: string
          enum: [pontoon, blackjack]
          description: Which game's words the sentences use. Codes stay the same.
        dealing:
          type: string
          enum: [face_down, face_up]
          description: Whether the cards are dealt face down, or face up once the stakes are placed.
        cut_ace:
          type: string
          enum: [high, low]
          description: Whether the ace is the highest or the lowest card in the cut.
        stick_minimum:
          type: integer
          minimum: 0
          maximum: 21
          description: The lowest total on which a player may stick.
        draw_on_soft_21:
          type: boolean
          description: Whether a soft 21, other than a Pontoon, may take another card.
        buy_limit:
          type: string
          enum: [twice_stake, previous_buy, stake, twice_staked, up_to_stake]
          description: What a bought card may cost.
        max_buys:
          type: integer
          minimum: 0
          maximum: 3
          description: How many cards one hand may buy.
        buy_after_twist:
          type: boolean
          description: Whether a hand that has twisted may still buy.
        buy_certain_trick:
          type: boolean
          description: Whether a fifth card may be bought when it cannot bust the hand.
        buy_ends_hand:
          type: boolean
          description: Whether a bought card ends the hand, whatever its total.
        buy_on:
          type: string
          enum: [any, 9_to_11, 10_to_11]
          description: The totals on which a hand may buy.
        buy_after_split:
          type: boolean
          description: Whether a split hand may buy.
        five_card_trick:
          type: boolean
          description: Whether five cards within 21 are a trick, which some call a Charlie. Without
            it, a hand may hold any number of cards.
        banker_trick:
          type: boolean
          description: Whether five cards within 21 are a trick for the banker too. With a five-card
            Charlie they are not.
        split:
          type: string
          enum: [same_rank, aces, same_points, none]
          description: Which two cards make a pair that may be split.
        max_hands:
          type: integer
          minimum: 2
          maximum: 4
          description: How many hands one player may hold by splitting.
        split_pontoon:
          type: boolean
          description: Whether an ace and a ten-point card in a split hand is a Pontoon.
        split_aces:
          type: string
          enum: [play_on, one_card, one_card_or_split]
          description: Whether a split ace is played like any other hand, or gets only one card.
        burn:
          type: string
          enum: [none, hard_13, hard_14]
          description: The hard total, if any, on which two cards may be changed for two new ones.
        surrender:
          type: boolean
          description: Whether a hand may give up half its stake as its first move.
        insurance:
          type: boolean
          description: Whether players may bet that a banker who shows an ace has a Pontoon.
        ace_ten_is_pontoon:
          type: boolean
          description: Whether an ace with a 10, rather than a picture card, is a Pontoon.
        pontoon_grades:
          type: string
          enum: [equal, picture_over_ten, king_queen_over_jack_ten]
          description: How Pontoons rank among themselves, by the card beside the ace.
        royal_pontoon:
          type: boolean
          description: Whether a player's 7 7 7 beats every other hand.
        royal_pontoon_pays:
          type: number
          format: double
          minimum: 1
          maximum: 10
          description: How many times its stake a Royal Pontoon wins. It has at most two decimals,
            and `"3:2"`, `"3/2"` and `"3 to 2"` will do for 1.5.
        pontoon_pays:
          type: number
          format: double
          minimum: 1
          maximum: 10
          description: How many times its stake a player's Pontoon wins. It has at most two decimals,
            and `"3:2"`, `"3/2"` and `"3 to 2"` will do for 1.5.
        five_card_trick_pays:
          type: number
          format: double
          minimum: 1
          maximum: 10
          description: How many times its stake a player's five-card trick wins. It has at most two
            decimals, and `"3:2"`, `"3/2"` and `"3 to 2"` will do for 1.5.
        twenty_one_pays:
          type: number
          format: double
          minimum: 1
          maximum: 10
          description: How many times its stake a player's ordinary 21 wins. It has at most two decimals,
            and `"3:2"`, `"3/2"` and `"3 to 2"` will do for 1.5.
        ties:
          type: string
          enum: [banker, push]
          description: What happens when a player's hand and the banker's rank the same.
        pontoon_tie:
          type: string
          enum: [as_other_ties, single, push]
          description: What happens when a player and the banker hold equal Pontoons.
        banker_pontoon_collects:
          type: number
          format: double
          minimum: 1
          maximum: 10
          description: How many times its stake a hand loses to the banker's Pontoon. It has at most
            two decimals, and `"3:2"`, `"3/2"` and `"3 to 2"` will do for 1.5.
        banker_trick_collects:
          type: number
          format: double
          minimum: 1
          maximum: 10
          description: How many times its stake a hand loses to the banker's five-card trick. It has
            at most two decimals, and `"3:2"`, `"3/2"` and `"3 to 2"` will do for 1.5.
        banker_twenty_one_collects:
          type: number
          format: double
          minimum: 1
          maximum: 10
          description: How many times its stake a lower hand loses to the banker's ordinary 21. A
            tie or a bust never loses more than the single stake to it. It has at most two decimals,
            and `"3:2"`, `"3/2"` and `"3 to 2"` will do for 1.5.
        smallest_chip:
          type: number
          format: double
          minimum: 0.01
          maximum: 1000000000
          description: The amount to which a win or loss that a fraction makes is rounded, in the
            banker's favour.
        banker_pontoon_ends_deal:
          type: boolean
          description: Whether a banker's Pontoon is shown at once, before anyone plays.
        banker_may_double:
          type: boolean
          description: Whether the banker may look at the first card, once the stakes are placed,
            and double.
        double_covers:
          type: string
          enum: [single_stakes, everything]
          description: Which wins and losses the banker's double makes count twice.
        shoot:
          type: boolean
          description: Whether players may make a second bet, a shoot, against the banker's kitty.
        banker_play:
          type: string
          enum: [free, stick_on_17, twist_soft_17]
          description: Whether the banker chooses when to stick, or follows a fixed rule.
        banker_minimum:
          type: integer
          minimum: 0
          maximum: 21
          description: The lowest total on which a banker who chooses freely may stick.
        bank_passes:
          type: string
          enum: [on_pontoon, in_turn, never, left_on_pontoon]
          description: When the bank goes to someone else.
        bank_term:
          type: integer
          minimum: 1
          maximum: 30
          description: The fewest deals for which a banker holds the bank.
        shuffle:
          type: string
          enum: [every_deal, after_pontoon]
          description: When the pack is shuffled.
      additionalProperties: false
    SettleRequest:
      type: object
      properties:
        banker:
          description: The name is `Banker` by default.
          $ref: '#/components/schemas/NamedHandInput'
        players:
          type: array
          minItems: 1
          maxItems: 30
          description: In seat order, from the banker's left.
          items: {$ref: '#/components/schemas/PlayerInput'}
        banker_doubled:
          type: boolean
          description: Whether the banker doubled. It needs the setting `banker_may_double`.
        deal_number:
          type: integer
          minimum: 1
          maximum: 1000000
          description: Which of this banker's deals in a row it is; 1 by default.
        kitty:
          type: number
          format: double
          minimum: 0
          maximum: 1000000000000
          description: What the banker's kitty holds before the deal; 0 by default. It needs the setting
            `shoot`.
        rules: {$ref: '#/components/schemas/RulesInput'}
        id:
          type: string
          minLength: 1
          maxLength: 128
          description: Your own id for this deal, which is given back. A ledger refuses two deals
            with one id.
        strict:
          type: boolean
          description: >-
            A doubt is refused with 422 unless this is false. False lets a misdeal stand: it is paid,
            with the doubts as notes.
      required: [banker, players]
      additionalProperties: false
    RulesEcho:
      description: |-
        The rules that were applied: the preset, and the settings that differ from it.

        It will do as a request's `rules`. `RulesInput` says what each setting decides.
      type: object
      properties:
        preset:
          type: string
          enum: [home, traditional, casino, shoot, vingt_un, blackjack]
        packs: {type: integer}
        min_stake: {type: number, format: double}
        max_stake: {type: number, format: double}
        stake_step: {type: number, format: double}
        terms: {type: string, enum: [pontoon, blackjack]}
        dealing: {type: string, enum: [face_down, face_up]}
        cut_ace: {type: string, enum: [high, low]}
        stick_minimum: {type: integer}
        draw_on_soft_21: {type: boolean}
        buy_limit:
          type: string
          enum: [twice_stake, previous_buy, stake, twice_staked, up_to_stake]
        max_buys: {type: integer}
        buy_after_twist: {type: boolean}
        buy_certain_trick: {type: boolean}
        buy_ends_hand: {type: boolean}
        buy_on: {type: string, enum: [any, 9_to_11, 10_to_11]}
        buy_after_split: {type: boolean}
        five_card_trick: {type: boolean}
        banker_trick: {type: boolean}
        split: {type: string, enum: [same_rank, aces, same_points, none]}
        max_hands: {type: integer}
        split_pontoon: {type: boolean}
        split_aces: {type: string, enum: [play_on, one_card, one_card_or_split]}
        burn: {type: string, enum: [none, hard_13, hard_14]}
        surrender: {type: boolean}
        insurance: {type: boolean}
        ace_ten_is_pontoon: {type: boolean}
        pontoon_grades:
          type: string
          enum: [equal, picture_over_ten, king_queen_over_jack_ten]
        royal_pontoon: {type: boolean}
        royal_pontoon_pays: {type: number, format: double}
        pontoon_pays: {type: number, format: double}
        five_card_trick_pays: {type: number, format: double}
        twenty_one_pays: {type: number, format: double}
        ties: {type: string, enum: [banker, push]}
        pontoon_tie: {type: string, enum: [as_other_ties, single, push]}
        banker_pontoon_collects: {type: number, format: double}
        banker_trick_collects: {type: number, format: double}
        banker_twenty_one_collects: {type: number, format: double}
        smallest_chip: {type: number, format: double}
        banker_pontoon_ends_deal: {type: boolean}
        banker_may_double: {type: boolean}
        double_covers: {type: string, enum: [single_stakes, everything]}
        shoot: {type: boolean}
        banker_play: {type: string, enum: [free, stick_on_17, twist_soft_17]}
        banker_minimum: {type: integer}
        bank_passes:
          type: string
          enum: [on_pontoon, in_turn, never, left_on_pontoon]
        bank_term: {type: integer}
        shuffle: {type: string, enum: [every_deal, after_pontoon]}
      required: [preset]
    NoteAnswer:
      description: A doubt that was let stand, or an assumption.
      type: object
      properties:
        reason:
          type: [string, 'null']
          description: Which of the code's causes it is, or null where it has only one. `Facts` lists
            them. Like a code it is permanent, and later releases may add more.
        facts: {$ref: '#/components/schemas/Facts'}
        setting:
          type: [string, 'null']
          description: The house rule behind it, or null.
        line:
          type: [integer, 'null']
          description: Its line in table text, counted as the sentence counts it; otherwise null.
        code:
          type: string
          description: >-
            Known values: `impossible_hand`, `impossible_cards`, `illegal_split`, `below_stick_minimum`,
            `banker_must_twist`, `banker_must_stick`, `deal_already_over`, `shoot_outside_limits`,
            `similar_names`, `unnamed_seat`, `total_assumed_hard`, `twist_assumed`, `stake_assumed`,
            `hand_unseen`, `hand_assumed`, `title_skipped`, `sheet_read`.
        doubt:
          type: boolean
          description: True for a doubt, and false for an assumption.
        pointer:
          type: string
          description: A JSON pointer to what it is about, or to the first of several hands.
        text:
          type: string
          description: A sentence that names whose hand it is about.
      required: [code, doubt, facts, line, pointer, reason, setting, text]
    SettledBanker:
      type: object
      properties:
        cards:
          type: array
          description: >-
            Rank and, where given, suit letter: `A`, `10H`.
          items: {type: string}
        total:
          type: [integer, 'null']
          description: One ace counts 11 where that stays within 21.
        low_total:
          type: [integer, 'null']
          description: Every ace counts 1.
        soft:
          type: [boolean, 'null']
          description: Whether an ace counts 11.
        kind:
          type: string
          description: >-
            Best first, and last a hand that nobody saw. Known values: `royal_pontoon`, `pontoon`,
            `five_card_trick`, `twenty_one`, `points`, `bust`, `unseen`.
        name: {type: string}
        net:
          type: number
          description: The banker's gain or loss, with the kitty's.
          format: double
        id:
          type: [string, 'null']
          description: The id that the request gave; null where it gave none.
      required: [cards, id, kind, low_total, name, net, soft, total]
    SettledShoot:
      type: object
      properties:
        amount: {type: number, format: double}
        net:
          type: number
          description: The amount won, the amount lost as a negative, or 0 on a push.
          format: double
      required: [amount, net]
    RulingAnswer:
      description: A verdict and its grounds.
      type: object
      properties:
        code:
          type: string
          description: Permanent; each use of a ruling lists its codes.
        rule:
          type: string
          description: >-
            The section of the rules. Known values: `cards`, `ranking`, `cut`, `deal`, `insure`, `twist`,
            `buy`, `stick`, `split`, `burn`, `surrender`, `banker`, `payment`, `shoot`, `bank`.
        setting:
          type: [string, 'null']
          description: The setting that most directly decided it.
        text:
          type: string
          description: One sentence, with the facts in it.
      required: [code, rule, setting, text]
    SettledHand:
      description: Its own amounts leave the shoot out.
      type: object
      properties:
        cards:
          type: array
          description: >-
            Rank and, where given, suit letter: `A`, `10H`.
          items: {type: string}
        total:
          type: [integer, 'null']
          description: One ace counts 11 where that stays within 21.
        low_total:
          type: [integer, 'null']
          description: Every ace counts 1.
        soft:
          type: [boolean, 'null']
          description: Whether an ace counts 11.
        kind:
          type: string
          description: >-
            Best first, and last a hand that nobody saw. Known values: `royal_pontoon`, `pontoon`,
            `five_card_trick`, `twenty_one`, `points`, `bust`, `unseen`.
        staked:
          type: number
          description: The opening stake and the buys.
          format: double
        outcome:
          type: string
          description: >-
            Known values: `win`, `lose`, `push`.
        multiplier:
          type: number
          description: Signed, from the player's side.
          format: double
        net:
          type: number
          description: >-
            `staked` times `multiplier`. A fraction's is rounded by `smallest_chip`.
          format: double
        returned:
          type: number
          description: >-
            The payout, for an app that collects stakes in advance: `staked` + `net`. It is negative
            where more is owed.
          format: double
        shoot:
          description: Null where nothing was shot on it.
          anyOf: [{$ref: '#/components/schemas/SettledShoot'}, {type: 'null'}]
        ruling:
          description: >-
            Known codes: `player_bust`, `banker_bust`, `player_higher`, `banker_higher`, `tie_to_banker`,
            `tie_pushed`, `surrendered`.
          $ref: '#/components/schemas/RulingAnswer'
      required: [cards, kind, low_total, multiplier, net, outcome, returned, ruling, shoot, soft,
        staked, total]
    SettledInsurance:
      type: object
      properties:
        amount: {type: number, format: double}
        net:
          type: number
          description: Twice the amount if the banker has a Pontoon. Otherwise it is lost.
          format: double
        ruling:
          description: >-
            Known codes: `insurance_won`, `insurance_lost`.
          $ref: '#/components/schemas/RulingAnswer'
      required: [amount, net, ruling]
    SettledPlayer:
      description: The amounts are sums over the player's hands, shoots and insurance.
      type: object
      properties:
        name: {type: string}
        staked: {type: number, format: double}
        net: {type: number, format: double}
        returned: {type: number, format: double}
        hands: {type: array, items: {$ref: '#/components/schemas/SettledHand'}}
        insurance:
          description: Null where none was taken.
          anyOf: [{$ref: '#/components/schemas/SettledInsurance'}, {type: 'null'}]
        id:
          type: [string, 'null']
          description: The id that the request gave; null where it gave none.
      required: [hands, id, insurance, name, net, returned, staked]
    PaymentAnswer:
      type: object
      properties:
        payer: {type: string}
        payer_id:
          type: [string, 'null']
          description: The id that the request gave; null where it gave none.
        payee: {type: string}
        payee_id:
          type: [string, 'null']
          description: The id that the request gave; null where it gave none.
        amount: {type: number, format: double}
      required: [amount, payee, payee_id, payer, payer_id]
    KittyAnswer:
      description: It is the banker's money, and stays with that person if the bank passes.
      type: object
      properties:
        before: {type: number, format: double}
        after: {type: number, format: double}
      required: [after, before]
    NextBanker:
      type: object
      properties:
        name: {type: string}
        ruling:
          description: >-
            Known codes: `bank_won_by_pontoon`, `bank_kept_by_pontoon`, `bank_in_turn`, `bank_stays`,
            `bank_passed_left`, `bank_term_not_over`.
          $ref: '#/components/schemas/RulingAnswer'
        id:
          type: [string, 'null']
          description: The id that the request gave; null where it gave none.
      required: [id, name, ruling]
    SettleAnswer:
      description: All the nets sum to exactly 0.
      type: object
      properties:
        banker: {$ref: '#/components/schemas/SettledBanker'}
        players: {type: array, items: {$ref: '#/components/schemas/SettledPlayer'}}
        payments:
          type: array
          description: Who pays whom, where no stake was taken beforehand.
          items: {$ref: '#/components/schemas/PaymentAnswer'}
        kitty:
          description: Null without the setting `shoot`.
          anyOf: [{$ref: '#/components/schemas/KittyAnswer'}, {type: 'null'}]
        next_banker: {$ref: '#/components/schemas/NextBanker'}
        next_players:
          type: array
          description: The others, in seat order from the next banker's left.
          items: {type: string}
        next_player_ids:
          type: [array, 'null']
          description: The ids of `next_players`; null where the request gave none.
          items: {type: string}
        shuffle_due:
          type: boolean
          description: Whether to shuffle now.
        next_deal_number:
          type: integer
          description: >-
            The next deal's `deal_number`: 1 where the bank passes.
        currency:
          type: [string, 'null']
          description: >-
            What the request used, or null. Amounts are in its main unit: `50p` is 0.5 `GBP`. Known
            values: `GBP`, `EUR`, `NOK`, `USD`, `kr`, `$`.
        rules: {$ref: '#/components/schemas/RulesEcho'}
        id:
          type: [string, 'null']
          description: The id that the request gave this deal, or null.
        notes:
          type: array
          description: At most 50, with doubts first.
          items: {$ref: '#/components/schemas/NoteAnswer'}
      required: [banker, currency, id, kitty, next_banker, next_deal_number, next_player_ids, next_players,
        notes, payments, players, rules, shuffle_due]
    HandInput:
      description: |-
        Its `cards`, its `total` or its `kind`. A total or kind beside the cards must agree.

        The bare value will do in place of the object: `["A", "J"]`, `"A J"`, `19` or `"pontoon"`.
      type: object
      properties:
        cards:
          type: array
          items: {type: string, examples: [10H]}
          maxItems: 22
          description: >-
            In any order, and at most five unless `five_card_trick` is off. A card looks like `A`
            or `10H` (see the introduction). One text will do for the list: `"A J"`, `"A,J"`, `"AJ"`.
            Where cards are dealt face up, the banker's open card alone will do if no hidden card
            could change a payment.
        total:
          type: integer
          minimum: 4
          maximum: 30
          description: Without `cards` it is hard, and no Pontoon or trick.
        kind:
          type: string
          enum: [pontoon, five_card_trick, bust, unseen, royal_pontoon, twenty_one, points]
          description: Without `cards`, it is `pontoon`, `five_card_trick`, `bust` or `unseen`. A
            hand may be unseen, or left out, only if it is the banker's and no money hangs on it,
            or a player's that was surrendered or met a Pontoon that ended the deal. Where `terms`
            is `blackjack`, that word will do for `pontoon`.
        surrendered:
          type: boolean
          description: Whether the player gave up half the stake. It needs the setting `surrender`,
            and the hand may then be left out.
      additionalProperties: false
    CompareRequest:
      type: object
      properties:
        player:
          description: The player's hand.
          $ref: '#/components/schemas/HandInput'
        banker:
          description: The banker's hand.
          $ref: '#/components/schemas/HandInput'
        stake:
          type: number
          format: double
          minimum: 0.01
          maximum: 1000000000
          description: The stake and the buys together. Of the table's limits, only `stake_step` applies.
        splits:
          type: integer
          minimum: 0
          maximum: 3
          description: How often the player has split; 0 by default.
        banker_doubled:
          type: boolean
          description: Whether the banker doubled. It needs the setting `banker_may_double`.
        rules: {$ref: '#/components/schemas/RulesInput'}
        strict:
          type: boolean
          description: >-
            A doubt is refused with 422 unless this is false. False lets a misdeal stand: it is paid,
            with the doubts as notes.
      required: [banker, player]
      additionalProperties: false
    HandValue:
      description: What a hand is worth. Where its cards were not given, what is not known is null.
      type: object
      properties:
        cards:
          type: array
          description: >-
            Rank and, where given, suit letter: `A`, `10H`.
          items: {type: string}
        total:
          type: [integer, 'null']
          description: One ace counts 11 where that stays within 21.
        low_total:
          type: [integer, 'null']
          description: Every ace counts 1.
        soft:
          type: [boolean, 'null']
          description: Whether an ace counts 11.
        kind:
          type: string
          description: >-
            Best first, and last a hand that nobody saw. Known values: `royal_pontoon`, `pontoon`,
            `five_card_trick`, `twenty_one`, `points`, `bust`, `unseen`.
      required: [cards, kind, low_total, soft, total]
    CompareAnswer:
      type: object
      properties:
        winner:
          type: string
          description: >-
            Known values: `player`, `banker`, `push`.
        multiplier:
          type: number
          description: Signed, from the player's side.
          format: double
        net:
          type: [number, 'null']
          description: The player's gain or loss; null without a stake.
          format: double
        player: {$ref: '#/components/schemas/HandValue'}
        banker: {$ref: '#/components/schemas/HandValue'}
        ruling:
          description: >-
            Known codes: `player_bust`, `banker_bust`, `player_higher`, `banker_higher`, `tie_to_banker`,
            `tie_pushed`, `surrendered`.
          $ref: '#/components/schemas/RulingAnswer'
        currency:
          type: [string, 'null']
          description: >-
            What the request used, or null. Amounts are in its main unit: `50p` is 0.5 `GBP`. Known
            values: `GBP`, `EUR`, `NOK`, `USD`, `kr`, `$`.
        rules: {$ref: '#/components/schemas/RulesEcho'}
        notes:
          type: array
          description: At most 50, with doubts first.
          items: {$ref: '#/components/schemas/NoteAnswer'}
      required: [banker, currency, multiplier, net, notes, player, rules, ruling, winner]
    ValueRequest:
      type: object
      properties:
        cards:
          type: array
          items: {type: string, examples: [10H]}
          minItems: 1
          maxItems: 22
          description: >-
            In any order, and at most five unless `five_card_trick` is off. A card looks like `A`
            or `10H` (see the introduction). One text will do for the list: `"A J"`, `"A,J"`, `"AJ"`.
        splits:
          type: integer
          minimum: 0
          maximum: 3
          description: How often the player has split; 0 by default.
        role:
          type: string
          enum: [player, banker]
          description: Whose hand it is; a player's by default.
        rules: {$ref: '#/components/schemas/RulesInput'}
        strict:
          type: boolean
          description: True refuses a doubt with 422, in place of a note.
      required: [cards]
      additionalProperties: false
    ValueAnswer:
      type: object
      properties:
        cards:
          type: array
          description: >-
            Rank and, where given, suit letter: `A`, `10H`.
          items: {type: string}
        total:
          type: [integer, 'null']
          description: One ace counts 11 where that stays within 21.
        low_total:
          type: [integer, 'null']
          description: Every ace counts 1.
        soft:
          type: [boolean, 'null']
          description: Whether an ace counts 11.
        kind:
          type: string
          description: >-
            Best first, and last a hand that nobody saw. Known values: `royal_pontoon`, `pontoon`,
            `five_card_trick`, `twenty_one`, `points`, `bust`, `unseen`.
        ruling:
          description: >-
            Known codes: `royal_pontoon`, `pontoon`, `five_card_trick`, `twenty_one`, `points`, `bust`.
          $ref: '#/components/schemas/RulingAnswer'
        rules: {$ref: '#/components/schemas/RulesEcho'}
        notes:
          type: array
          description: At most 50, with doubts first.
          items: {$ref: '#/components/schemas/NoteAnswer'}
      required: [cards, kind, low_total, notes, rules, ruling, soft, total]
    ActionsRequest:
      description: The hand's `cards` or its `total`. A total beside the cards must agree.
      type: object
      properties:
        cards:
          type: array
          items: {type: string, examples: [10H]}
          maxItems: 22
          description: >-
            In any order, and at most five unless `five_card_trick` is off. A card looks like `A`
            or `10H` (see the introduction). One text will do for the list: `"A J"`, `"A,J"`, `"AJ"`.
        stake:
          type: number
          format: double
          minimum: 0.01
          maximum: 1000000000
          description: The opening stake; by default 1, or the nearest that is allowed.
        buys:
          type: array
          maxItems: 30
          description: The amounts paid for cards so far, in order.
          items: {type: number, format: double, minimum: 0.01, maximum: 18000000000}
        twisted:
          type: boolean
          description: By default, a card that was drawn but is not in `buys` was twisted. False says
            that every drawn card was bought, the unlisted ones at the highest price allowed.
        splits:
          type: integer
          minimum: 0
          maximum: 3
          description: How often the player has split; 0 by default.
        burnt:
          type: boolean
          description: Whether the hand's first two cards replaced two that were burnt. It needs the
            setting `burn`.
        banker_shows:
          type: string
          examples: [10H]
          description: The banker's open card, where `dealing` is `face_up`. /advise needs it for
            a player, and /actions to rule on insurance.
        total:
          type: integer
          minimum: 4
          maximum: 30
          description: Without `cards` it is hard, and no Pontoon or trick.
        role:
          type: string
          enum: [player, banker]
          description: Whose hand it is; a player's by default.
        rules: {$ref: '#/components/schemas/RulesInput'}
        strict:
          type: boolean
          description: True refuses a doubt with 422, in place of a note.
      additionalProperties: false
    Action:
      type: object
      properties:
        label:
          type: string
          description: The word for its button, in the table's terms and language.
        allowed: {type: boolean}
        min:
          type: [number, 'null']
          description: The least that an allowed bet, buy, split or insurance adds.
          format: double
        max:
          type: [number, 'null']
          description: The most that it may add.
          format: double
        shoot_max:
          type: [number, 'null']
          description: The most that may be shot with it. Null where no shoot may go with it, and
            on /actions, which knows no kitty.
          format: double
        ruling:
          description: >-
            Known codes: `deal_already_over`, `out_of_turn`, `wrong_phase`, `hand_over`, `players_only`,
            `not_at_this_table`, `banker_must_twist`, `banker_must_stick`, `not_under_21`, `below_stick_minimum`,
            `buy_after_twist`, `too_many_buys`, `certain_trick`, `cards_needed`, `not_a_pair`, `too_many_hands`,
            `not_burnable`, `buy_after_split`, `not_a_buying_total`, `split_ace`, `not_first_move`,
            `insurance_not_allowed`, `insurance_outside_limits`, `cannot_cover`, `allowed`.
          $ref: '#/components/schemas/RulingAnswer'
      required: [allowed, label, max, min, ruling, shoot_max]
    HandActions:
      type: object
      properties:
        buy: {$ref: '#/components/schemas/Action'}
        twist: {$ref: '#/components/schemas/Action'}
        stick: {$ref: '#/components/schemas/Action'}
        split: {$ref: '#/components/schemas/Action'}
        burn: {$ref: '#/components/schemas/Action'}
        surrender: {$ref: '#/components/schemas/Action'}
        insure: {$ref: '#/components/schemas/Action'}
      required: [burn, buy, insure, split, stick, surrender, twist]
    ActionsAnswer:
      type: object
      properties:
        hand: {$ref: '#/components/schemas/HandValue'}
        legal:
          type: array
          description: The allowed actions.
          items:
            type: string
            description: >-
              Known values: `buy`, `twist`, `stick`, `split`, `burn`, `surrender`, `insure`.
        actions: {$ref: '#/components/schemas/HandActions'}
        currency:
          type: [string, 'null']
          description: >-
            What the request used, or null. Amounts are in its main unit: `50p` is 0.5 `GBP`. Known
            values: `GBP`, `EUR`, `NOK`, `USD`, `kr`, `$`.
        rules: {$ref: '#/components/schemas/RulesEcho'}
        notes:
          type: array
          description: At most 50, with doubts first.
          items: {$ref: '#/components/schemas/NoteAnswer'}
      required: [actions, currency, hand, legal, notes, rules]
    RankRequest:
      type: object
      properties:
        hands:
          type: array
          minItems: 1
          maxItems: 100
          description: Players' hands.
          items: {$ref: '#/components/schemas/NamedHandInput'}
        rules: {$ref: '#/components/schemas/RulesInput'}
        strict:
          type: boolean
          description: True refuses a doubt with 422, in place of a note.
      required: [hands]
      additionalProperties: false
    RankedHand:
      type: object
      properties:
        cards:
          type: array
          description: >-
            Rank and, where given, suit letter: `A`, `10H`.
          items: {type: string}
        total:
          type: [integer, 'null']
          description: One ace counts 11 where that stays within 21.
        low_total:
          type: [integer, 'null']
          description: Every ace counts 1.
        soft:
          type: [boolean, 'null']
          description: Whether an ace counts 11.
        kind:
          type: string
          description: >-
            Best first, and last a hand that nobody saw. Known values: `royal_pontoon`, `pontoon`,
            `five_card_trick`, `twenty_one`, `points`, `bust`, `unseen`.
        index:
          type: integer
          description: Its position in the request, from 0.
        name: {type: string}
        place:
          type: integer
          description: >-
            Equal hands share a place: 1, 1, 3.
        id:
          type: [string, 'null']
          description: The id that the request gave; null where it gave none.
      required: [cards, id, index, kind, low_total, name, place, soft, total]
    RankAnswer:
      type: object
      properties:
        ranking:
          type: array
          description: Best first, and equals in the order given.
          items: {$ref: '#/components/schemas/RankedHand'}
        rules: {$ref: '#/components/schemas/RulesEcho'}
        notes:
          type: array
          description: At most 50, with doubts first.
          items: {$ref: '#/components/schemas/NoteAnswer'}
      required: [notes, ranking, rules]
    DealInput:
      description: |-
        A request to /settle.

        While the banker is the same, a `deal_number` or `kitty` left out runs on from the deal before.
      type: object
      properties:
        banker:
          description: The name is `Banker` by default.
          $ref: '#/components/schemas/NamedHandInput'
        players:
          type: array
          minItems: 1
          maxItems: 30
          description: In seat order, from the banker's left.
          items: {$ref: '#/components/schemas/PlayerInput'}
        banker_doubled:
          type: boolean
          description: Whether the banker doubled. It needs the setting `banker_may_double`.
        deal_number:
          type: integer
          minimum: 1
          maximum: 1000000
          description: Which of this banker's deals in a row it is; 1 by default.
        kitty:
          type: number
          format: double
          minimum: 0
          maximum: 1000000000000
          description: What the banker's kitty holds before the deal; 0 by default. It needs the setting
            `shoot`.
        rules:
          description: They replace the evening's, for this deal.
          $ref: '#/components/schemas/RulesInput'
        id:
          type: string
          minLength: 1
          maxLength: 128
          description: Your own id for this deal, which is given back. A ledger refuses two deals
            with one id.
        strict:
          type: boolean
          description: It replaces the evening's, for this deal.
      required: [banker, players]
      additionalProperties: false
    BalanceInput:
      description: A `net`, or in its place `bought_in` and `cashed_out`. One person's entries add
        up.
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 40}
        net:
          type: number
          format: double
          minimum: -1000000000000
          maximum: 1000000000000
          description: Negative for a loss.
        bought_in:
          type: number
          format: double
          minimum: 0
          maximum: 1000000000
          description: A rebuy may be an entry of its own.
        cashed_out:
          type: number
          format: double
          minimum: 0
          maximum: 1000000000000
          description: Someone who bought in needs one, even of 0.
        id:
          type: string
          minLength: 1
          maxLength: 128
          description: Your own id for this person, compared exactly and given back beside the name.
            Give every seat one, or none. With ids, names may repeat.
      required: [name]
      additionalProperties: false
    PaymentInput:
      description: An entry of an answer's `payments` will do as it is.
      type: object
      properties:
        payer:
          type: string
          minLength: 1
          maxLength: 128
          description: A name. Where people have ids and `payer_id` is left out, it is an id.
        payee:
          type: string
          minLength: 1
          maxLength: 128
          description: The same for the other side.
        amount: {type: number, format: double, minimum: 0.01, maximum: 1000000000000}
        payer_id:
          type: [string, 'null']
          minLength: 1
          maxLength: 128
          description: The payer's id, where people have ids.
        payee_id:
          type: [string, 'null']
          minLength: 1
          maxLength: 128
          description: The same for the other side.
      required: [amount, payee, payer]
      additionalProperties: false
    LedgerRequest:
      description: At least one of the four lists. An id, or without ids a name, is one person throughout.
      type: object
      properties:
        deals:
          type: array
          maxItems: 1000
          description: In the order played.
          items: {$ref: '#/components/schemas/DealInput'}
        balances:
          type: array
          maxItems: 1000
          description: A tally brought in. It must sum to 0.
          items: {$ref: '#/components/schemas/BalanceInput'}
        debts:
          type: array
          maxItems: 1000
          description: Owed outside the deals, as for a sold bank.
          items: {$ref: '#/components/schemas/PaymentInput'}
        paid:
          type: array
          maxItems: 1000
          description: Already handed over.
          items: {$ref: '#/components/schemas/PaymentInput'}
        chip_value:
          type: number
          format: double
          minimum: 0.01
          maximum: 1000000000
          description: What one chip is worth. The figures of `balances` then count chips.
        through:
          type: string
          minLength: 1
          maxLength: 128
          description: One of the people, who holds the cash and with whom everyone settles. Where
            people have ids, it is an id.
        rules: {$ref: '#/components/schemas/RulesInput'}
        strict:
          type: boolean
          description: >-
            A doubt is refused with 422 unless this is false. False lets a misdeal stand: it is paid,
            with the doubts as notes.
      additionalProperties: false
    Net:
      type: object
      properties:
        name: {type: string}
        net: {type: number, format: double}
        id:
          type: [string, 'null']
          description: The id that the request gave; null where it gave none.
      required: [id, name, net]
    LedgerDeal:
      type: object
      properties:
        nets:
          type: array
          description: The banker's first.
          items: {$ref: '#/components/schemas/Net'}
        kitty:
          description: Null without the setting `shoot`.
          anyOf: [{$ref: '#/components/schemas/KittyAnswer'}, {type: 'null'}]
        next_banker: {type: string}
        next_banker_id:
          type: [string, 'null']
          description: The id that the request gave; null where it gave none.
        next_deal_number:
          type: integer
          description: 1 where the bank passes.
        bank_out_of_turn:
          type: boolean
          description: Whether someone else was due to bank, as when the bank is sold.
        id:
          type: [string, 'null']
          description: The id that the request gave this deal, or null.
      required: [bank_out_of_turn, id, kitty, nets, next_banker, next_banker_id, next_deal_number]
    LedgerAnswer:
      type: object
      properties:
        deals: {type: array, items: {$ref: '#/components/schemas/LedgerDeal'}}
        balances:
          type: array
          description: What is left, in order of first appearance.
          items: {$ref: '#/components/schemas/Net'}
        payments:
          type: array
          description: Fewer than there are people; they clear every balance. Any of them may be sent
            back in `paid` as it is, and the others then stay as they were.
          items: {$ref: '#/components/schemas/PaymentAnswer'}
        fewest:
          type: boolean
          description: Whether it is certain that no fewer payments would do. It is, unless more than
            14 people have a balance, the plan is what is left of one that was made for so many, or
            paying `through` someone takes more.
        currency:
          type: [string, 'null']
          description: >-
            What the request used, or null. Amounts are in its main unit: `50p` is 0.5 `GBP`. Known
            values: `GBP`, `EUR`, `NOK`, `USD`, `kr`, `$`.
        rules: {$ref: '#/components/schemas/RulesEcho'}
        notes:
          type: array
          description: At most 50, with doubts first.
          items: {$ref: '#/components/schemas/NoteAnswer'}
      required: [balances, currency, deals, fewest, notes, payments, rules]
    BankerSeatInput:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: >-
            `Banker`, `Player 1`, `Player 2` and so on by default.
        chips:
          type: number
          format: double
          minimum: 0
          maximum: 1000000000000
          description: What the seat has before the deal. Stakes are then kept to what it can surely
            pay.
        computer:
          type: string
          enum: [best, cautious]
          description: Has the computer play this seat, under `host`. `best` follows /advise, and
            as banker doubles on an ace or a ten-point card. `cautious` adds no money after its bet,
            and sticks as soon as it may on a soft total or a hard 12 or more, or as banker from 17.
            Neither shoots or insures.
        bets:
          type: number
          format: double
          minimum: 0.01
          maximum: 1000000000
          description: What the computer or a stand-in stakes, brought within the limits; 1 by default.
        kitty:
          type: number
          format: double
          minimum: 0
          maximum: 1000000000000
          description: What the seat puts up as banker when the kitty is empty, as far as its chips
            allow. It counts only with the setting `shoot`.
        leaving:
          type: boolean
          description: Leaves the seat out of the host's `next`.
        away:
          type: boolean
          description: Has a stand-in finish this deal for the seat, under `host`. It plays as `cautious`.
            The seat keeps its view, and is back in `next`.
        sticks_on:
          type: integer
          minimum: 12
          maximum: 21
          description: Has the service play the banker, also without `host`. That banker sticks from
            this total, soft or hard, or from `banker_minimum` if it is higher, and never doubles.
            A fixed `banker_play` outranks the total.
        id:
          type: string
          minLength: 1
          maxLength: 128
          description: Your own id for this person, compared exactly and given back beside the name.
            Give every seat one, or none. With ids, names may repeat.
      additionalProperties: false
    SeatInput:
      description: The bare name will do in place of the object.
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: >-
            `Banker`, `Player 1`, `Player 2` and so on by default.
        chips:
          type: number
          format: double
          minimum: 0
          maximum: 1000000000000
          description: What the seat has before the deal. Stakes are then kept to what it can surely
            pay.
        computer:
          type: string
          enum: [best, cautious]
          description: Has the computer play this seat, under `host`. `best` follows /advise, and
            as banker doubles on an ace or a ten-point card. `cautious` adds no money after its bet,
            and sticks as soon as it may on a soft total or a hard 12 or more, or as banker from 17.
            Neither shoots or insures.
        bets:
          type: number
          format: double
          minimum: 0.01
          maximum: 1000000000
          description: What the computer or a stand-in stakes, brought within the limits; 1 by default.
        kitty:
          type: number
          format: double
          minimum: 0
          maximum: 1000000000000
          description: What the seat puts up as banker when the kitty is empty, as far as its chips
            allow. It counts only with the setting `shoot`.
        leaving:
          type: boolean
          description: Leaves the seat out of the host's `next`.
        away:
          type: boolean
          description: Has a stand-in finish this deal for the seat, under `host`. It plays as `cautious`.
            The seat keeps its view, and is back in `next`.
        id:
          type: string
          minLength: 1
          maxLength: 128
          description: Your own id for this person, compared exactly and given back beside the name.
            Give every seat one, or none. With ids, names may repeat.
      additionalProperties: false
    MoveInput:
      description: The bare action will do in place of the object.
      type: object
      properties:
        action:
          type: string
          enum: [bet, buy, twist, stick, split, burn, surrender, insure, double, decline]
          description: >-
            `hit`, `stand` and `double_down` will do for `twist`, `stick` and `buy`. Without an amount,
            `double_down` buys for the opening stake.
        amount:
          type: number
          format: double
          minimum: 0.01
          maximum: 18000000000
          description: For `bet`, `buy` and `insure`. A `split` may have its price, and no other move
            takes one. A bet is at most 1000000000.
        shoot:
          type: number
          format: double
          minimum: 0.01
          maximum: 1000000000
          description: With a bet, a split, or the buy or twist of a fourth card. It needs the setting
            `shoot`.
        by:
          type: string
          minLength: 1
          maxLength: 128
          description: A seat's name or, where seats have ids, its id. It is checked where given,
            and lets the bets come in any order, unless `shoot` is on.
        id:
          type: string
          minLength: 1
          maxLength: 128
          description: Your own id for this move. A later move with the same `by` and `id` is skipped,
            or is a foul if it differs.
      required: [action]
      additionalProperties: false
    PlayRequest:
      type: object
      properties:
        banker: {$ref: '#/components/schemas/BankerSeatInput'}
        players:
          type: array
          minItems: 1
          maxItems: 30
          description: In seat order, from the banker's left. At most 12 for each pack.
          items: {$ref: '#/components/schemas/SeatInput'}
        joining:
          type: array
          maxItems: 30
          description: Those who wait for the next deal, and look on meanwhile. The host's `next`
            seats them last, or else they are in `left_out`.
          items: {$ref: '#/components/schemas/SeatInput'}
        pack:
          type: array
          items: {type: string, examples: [10H]}
          description: From the top. It may stop short; bust and burnt cards are dealt again only
            if it is complete. It is needed unless there is a `seed` or `host`. A card looks like
            `A` or `10H` (see the introduction).
        seed:
          type: string
          minLength: 1
          maxLength: 200
          description: Fixes the order of the packs, in every release. List them unshuffled (AS AH
            AD AC 2S and so on), give the card at place n, from 0, the SHA-256 of the UTF-8 text `seed:n`,
            and sort by that digest.
        moves:
          type: array
          maxItems: 1000
          description: Every move so far, in order.
          items: {$ref: '#/components/schemas/MoveInput'}
        view:
          type: string
          minLength: 1
          maxLength: 128
          description: A seat's name or, where seats have ids, its id. The answer adds what that seat
            knows.
        reveal:
          type: boolean
          description: Shows every card.
        deal_number:
          type: integer
          minimum: 1
          maximum: 1000000
          description: Which of this banker's deals in a row it is; 1 by default.
        kitty:
          type: number
          format: double
          minimum: 0
          maximum: 1000000000000
          description: What the banker's kitty holds before the deal; 0 by default. It needs the setting
            `shoot`.
        host:
          type: boolean
          description: For the caller who keeps the record. The computer makes its moves, the answer's
            `host` is filled in, and a seed is drawn if there is no pack and no seed.
        since:
          type: integer
          minimum: 0
          maximum: 1000000
          description: Asks for the `events` from this index on.
        hint:
          type: boolean
          description: Fills in `you.advice`.
        review:
          type: boolean
          description: Fills in `you.review`, for the `view` and for each of a host's views.
        rules: {$ref: '#/components/schemas/RulesInput'}
      required: [players]
      additionalProperties: false
    TurnActions:
      type: object
      properties:
        buy: {$ref: '#/components/schemas/Action'}
        twist: {$ref: '#/components/schemas/Action'}
        stick: {$ref: '#/components/schemas/Action'}
        split: {$ref: '#/components/schemas/Action'}
        burn: {$ref: '#/components/schemas/Action'}
        surrender: {$ref: '#/components/schemas/Action'}
        insure: {$ref: '#/components/schemas/Action'}
        bet: {$ref: '#/components/schemas/Action'}
        double: {$ref: '#/components/schemas/Action'}
        decline: {$ref: '#/components/schemas/Action'}
      required: [bet, burn, buy, decline, double, insure, split, stick, surrender, twist]
    TurnAnswer:
      description: >-
        Whom the deal is waiting for: to move, or to be dealt a card.
      type: object
      properties:
        name: {type: string}
        hand_index: {type: integer}
        legal:
          type: array
          description: Empty where the hand is not seen.
          items:
            type: string
            description: >-
              Known values: `bet`, `buy`, `twist`, `stick`, `split`, `burn`, `surrender`, `insure`,
              `double`, `decline`.
        actions:
          description: Null where the hand is not seen.
          anyOf: [{$ref: '#/components/schemas/TurnActions'}, {type: 'null'}]
        id:
          type: [string, 'null']
          description: The id that the request gave; null where it gave none.
      required: [actions, hand_index, id, legal, name]
    PlayHand:
      description: Where a card is not seen, or none is dealt yet, the totals, `soft` and `kind` are
        null.
      type: object
      properties:
        cards:
          type: array
          description: A card that is not seen is `?`.
          items: {type: string}
        total:
          type: [integer, 'null']
          description: One ace counts 11 where that stays within 21.
        low_total:
          type: [integer, 'null']
          description: Every ace counts 1.
        soft:
          type: [boolean, 'null']
          description: Whether an ace counts 11.
        kind:
          type: [string, 'null']
          description: >-
            Known values: `royal_pontoon`, `pontoon`, `five_card_trick`, `twenty_one`, `points`, `bust`,
            `unseen`.
        face_up:
          type: array
          description: One for each card.
          items: {type: boolean}
        buys: {type: array, items: {type: number, format: double}}
        twisted: {type: boolean}
        burnt:
          type: array
          description: Cards that this hand has burnt.
          items: {type: string}
        staked:
          type: number
          description: The opening stake and the buys; 0 before the bet, and for the banker.
          format: double
        shoot:
          type: [number, 'null']
          description: All that is shot on it, which `staked` leaves out.
          format: double
        finished: {type: boolean}
        surrendered: {type: boolean}
      required: [burnt, buys, cards, face_up, finished, kind, low_total, shoot, soft, staked, surrendered,
        total, twisted]
    PlayBanker:
      type: object
      properties:
        name: {type: string}
        hand: {$ref: '#/components/schemas/PlayHand'}
        doubled: {type: boolean}
        chips:
          type: [number, 'null']
          description: What the seat has, with the result once the deal is settled. Null where none
            were given.
          format: double
        id:
          type: [string, 'null']
          description: The id that the request gave; null where it gave none.
      required: [chips, doubled, hand, id, name]
    PlayPlayer:
      type: object
      properties:
        name: {type: string}
        stake:
          type: [number, 'null']
          description: The opening stake; null before the bet.
          format: double
        insurance:
          type: [number, 'null']
          description: What the player has insured for, or null.
          format: double
        hands: {type: array, items: {$ref: '#/components/schemas/PlayHand'}}
        chips:
          type: [number, 'null']
          description: What the seat has, with the result once the deal is settled. Null where none
            were given.
          format: double
        id:
          type: [string, 'null']
          description: The id that the request gave; null where it gave none.
      required: [chips, hands, id, insurance, name, stake]
    FoulAnswer:
      description: |-
        The first illegal move. The rest of the answer shows the table before it.

        Its reason goes only to the `view` of the seat that moved, to `reveal` and to `host`. Anyone
        else gets `not_allowed`.
      type: object
      properties:
        move:
          type: integer
          description: Its index in `moves`.
        ruling:
          description: >-
            Known codes: `deal_already_over`, `out_of_turn`, `wrong_phase`, `hand_over`, `players_only`,
            `not_at_this_table`, `banker_must_twist`, `banker_must_stick`, `not_under_21`, `below_stick_minimum`,
            `buy_after_twist`, `too_many_buys`, `certain_trick`, `cards_needed`, `not_a_pair`, `too_many_hands`,
            `not_burnable`, `buy_after_split`, `not_a_buying_total`, `split_ace`, `not_first_move`,
            `insurance_not_allowed`, `insurance_outside_limits`, `stake_outside_limits`, `buy_outside_limits`,
            `shoot_not_allowed`, `shoot_outside_limits`, `cannot_cover`, `duplicate_id`, `not_allowed`.
          $ref: '#/components/schemas/RulingAnswer'
      required: [move, ruling]
    OptionAnswer:
      type: object
      properties:
        action:
          type: string
          description: >-
            Known values: `buy`, `twist`, `stick`, `split`, `burn`, `surrender`, `insure`, `decline`.
        amount:
          type: [number, 'null']
          description: What it adds to the stake.
          format: double
        expected_net:
          type: number
          description: In money, on all that is staked on the hand, or on all the hands of a split.
            A banker's is over all the hands `against`. It assumes best play afterwards. In a hint
            on insurance it is of that bet alone.
          format: double
        exact:
          type: boolean
          description: >-
            False for an estimate: a split, a burn, a hand told without its cards, a banker against
            several hands with cards face down, or a hint that chips may cut short.
      required: [action, amount, exact, expected_net]
    StickAnswer:
      type: object
      properties:
        win: {type: number, format: double}
        push: {type: number, format: double}
        lose: {type: number, format: double}
      required: [lose, push, win]
    AdviseAnswer:
      type: object
      properties:
        best:
          description: The first option; null on a finished hand.
          anyOf: [{$ref: '#/components/schemas/OptionAnswer'}, {type: 'null'}]
        options:
          type: array
          description: One for each legal action, and a buy at each end of its range. Sorted by value;
            if two are within 1e-9, the cheaper leads.
          items: {$ref: '#/components/schemas/OptionAnswer'}
        bust_chance:
          type: [number, 'null']
          description: That one more card busts the hand; null if it is finished, and on insurance.
          format: double
        stick:
          description: The chances on sticking; null where that is illegal. A banker's are averaged
            over the hands, by their stakes.
          anyOf: [{$ref: '#/components/schemas/StickAnswer'}, {type: 'null'}]
        assumes: {type: string}
        currency:
          type: [string, 'null']
          description: >-
            What the request used, or null. Amounts are in its main unit: `50p` is 0.5 `GBP`. Known
            values: `GBP`, `EUR`, `NOK`, `USD`, `kr`, `$`.
        rules: {$ref: '#/components/schemas/RulesEcho'}
        notes:
          type: array
          description: At most 50, with doubts first.
          items: {$ref: '#/components/schemas/NoteAnswer'}
      required: [assumes, best, bust_chance, currency, notes, options, rules, stick]
    ReviewedMove:
      description: A move at which the seat had a choice, judged by what it knew then. Bets are left
        out.
      type: object
      properties:
        move:
          type: integer
          description: Its index in `moves` or, for a host, in those of `host.record`.
        action:
          type: string
          description: >-
            Known values: `bet`, `buy`, `twist`, `stick`, `split`, `burn`, `surrender`, `insure`,
            `double`, `decline`.
        best:
          type: [string, 'null']
          description: >-
            What a hint would have said; null if there was none. Known values: `bet`, `buy`, `twist`,
            `stick`, `split`, `burn`, `surrender`, `insure`, `double`, `decline`.
        cost:
          type: [number, 'null']
          description: What the move lost on average, in money and at the price paid. It is 0 for
            the best move, and null where `best` is.
          format: double
        text: {type: string}
      required: [action, best, cost, move, text]
    YouAnswer:
      description: What the viewer may do now, which may be a bet out of order.
      type: object
      properties:
        name: {type: string}
        legal:
          type: array
          items:
            type: string
            description: >-
              Known values: `bet`, `buy`, `twist`, `stick`, `split`, `burn`, `surrender`, `insure`,
              `double`, `decline`.
        actions: {$ref: '#/components/schemas/TurnActions'}
        advice:
          description: >-
            With `hint`, on the viewer's turn to insure or to play a hand: the moves that it can afford.
            Null where the pack is nearly out, or cards that were seen have come round again.
          anyOf: [{$ref: '#/components/schemas/AdviseAnswer'}, {type: 'null'}]
        review:
          type: [array, 'null']
          description: Null without `review`.
          items: {$ref: '#/components/schemas/ReviewedMove'}
        id:
          type: [string, 'null']
          description: The id that the request gave; null where it gave none.
      required: [actions, advice, id, legal, name, review]
    DealEvent:
      description: One thing that happened, as the viewer saw it then. It never changes.
      type: object
      properties:
        index:
          type: integer
          description: The same for every seat.
        type:
          type: string
          description: >-
            At `looked` the banker sees cards that were dealt earlier, and at `shown` a hand is turned
            face up. Known values: `card`, `bet`, `buy`, `twist`, `stick`, `split`, `burn`, `surrender`,
            `insure`, `double`, `decline`, `looked`, `bust`, `shown`, `insurance_won`, `insurance_lost`,
            `settled`, `void`.
        name:
          type: [string, 'null']
          description: Whose hand it concerns; null for `settled` and `void`.
        hand_index:
          type: [integer, 'null']
          description: As the hands lay then. A split puts its second card in a new hand, right after
            this one.
        cards:
          type: array
          description: The card that is dealt, or the whole hand that is split, burnt, looked at,
            bust or shown. A card that is not seen is `?`.
          items: {type: string}
        face_up:
          type: boolean
          description: Whether everyone sees those cards.
        amount:
          type: [number, 'null']
          description: What a bet, a buy or a split adds, what is insured for, or what insurance wins
            or loses.
          format: double
        shoot:
          type: [number, 'null']
          description: What is shot with it.
          format: double
        text:
          type: string
          description: One line of commentary.
        id:
          type: [string, 'null']
          description: The id that the request gave; null where it gave none.
      required: [amount, cards, face_up, hand_index, id, index, name, shoot, text, type]
    SeatView:
      type: object
      properties:
        name: {type: string}
        view:
          description: What /play answers this seat for the record. It is safe to relay as it is.
          $ref: '#/components/schemas/PlayAnswer'
        id:
          type: [string, 'null']
          description: The id that the request gave; null where it gave none.
      required: [id, name, view]
    SeatLeftOut:
      type: object
      properties:
        name: {type: string}
        chips: {type: [number, 'null'], format: double}
        id:
          type: [string, 'null']
          description: The id that the request gave; null where it gave none.
      required: [chips, id, name]
    HostAnswer:
      description: For the caller who keeps the record. `record` and `next` give away every card.
      type: object
      properties:
        record:
          description: The request to keep, and to add the next move to. It has the seed and the moves
            that the host made, and neither repeats nor a foul and what followed it.
          $ref: '#/components/schemas/PlayRequest'
        views:
          type: array
          description: >-
            One for each person: the players, the banker, and then those who are joining.
          items: {$ref: '#/components/schemas/SeatView'}
        more:
          type: boolean
          description: Whether the computer has moves left. If so, send `record` again.
        next:
          description: The next deal's record. It has a `pack` only where no shuffle is due. Null
            until the deal is over, and where no deal is possible.
          anyOf: [{$ref: '#/components/schemas/PlayRequest'}, {type: 'null'}]
        left_out:
          type: array
          description: Those who are leaving or cannot cover the least stake, and those in `joining`
            for whom there is no seat or no banker.
          items: {$ref: '#/components/schemas/SeatLeftOut'}
        bank_passed:
          description: >-
            Known codes: `bank_not_covered`, `banker_left`. Null unless the next banker is another
            than the settlement names.
          anyOf: [{$ref: '#/components/schemas/RulingAnswer'}, {type: 'null'}]
      required: [bank_passed, left_out, more, next, record, views]
    PlayAnswer:
      type: object
      properties:
        phase:
          type: string
          description: >-
            At `needs_card`, add a card to `pack` and send the same moves. At `void` a complete pack
            ran out, and no money moves. Known values: `betting`, `doubling`, `insuring`, `playing`,
            `banker`, `needs_card`, `settled`, `void`.
        turn:
          description: Null once the deal is over.
          anyOf: [{$ref: '#/components/schemas/TurnAnswer'}, {type: 'null'}]
        banker: {$ref: '#/components/schemas/PlayBanker'}
        players: {type: array, items: {$ref: '#/components/schemas/PlayPlayer'}}
        kitty:
          type: [number, 'null']
          description: >-
            What it holds now: a bust hand's shoot joins it at once, and the others when the deal
            is settled. Null without the setting `shoot`.
          format: double
        foul: {anyOf: [{$ref: '#/components/schemas/FoulAnswer'}, {type: 'null'}]}
        settlement: {anyOf: [{$ref: '#/components/schemas/SettleAnswer'}, {type: 'null'}]}
        next_pack:
          type: [array, 'null']
          description: The pack for the next deal. It is null unless the deal is settled, `reveal`
            is set, `pack` was complete and no shuffle is due.
          items: {type: string}
        you:
          description: Null without `view`.
          anyOf: [{$ref: '#/components/schemas/YouAnswer'}, {type: 'null'}]
        events:
          type: array
          description: From the index `since`; empty without it.
          items: {$ref: '#/components/schemas/DealEvent'}
        event_count:
          type: integer
          description: The index of the next event, to send as `since`.
        host:
          description: Null without `host`.
          anyOf: [{$ref: '#/components/schemas/HostAnswer'}, {type: 'null'}]
        currency:
          type: [string, 'null']
          description: >-
            What the request used, or null. Amounts are in its main unit: `50p` is 0.5 `GBP`. Known
            values: `GBP`, `EUR`, `NOK`, `USD`, `kr`, `$`.
        rules: {$ref: '#/components/schemas/RulesEcho'}
      required: [banker, currency, event_count, events, foul, host, kitty, next_pack, phase, players,
        rules, settlement, turn, you]
    OpponentInput:
      description: A hand that stands against the banker. The bare value will do, as in `"? ? 5"`.
      type: object
      properties:
        cards:
          type: array
          items: {type: string, examples: [10H]}
          maxItems: 22
          description: In the order dealt, with `?` for each card that is face down. After the first
            two, such a card was bought and any other was twisted. A card looks like `A` or `10H`
            (see the introduction).
        total:
          type: integer
          minimum: 4
          maximum: 30
          description: Without `cards` it is hard, and no Pontoon or trick.
        kind:
          type: string
          enum: [pontoon, five_card_trick, bust, unseen, royal_pontoon, twenty_one, points]
          description: Without `cards`, it is `pontoon`, `five_card_trick`, `bust` or `unseen`. A
            hand may be unseen, or left out, only if it is the banker's and no money hangs on it,
            or a player's that was surrendered or met a Pontoon that ended the deal. Where `terms`
            is `blackjack`, that word will do for `pontoon`.
        staked:
          type: number
          format: double
          minimum: 0.01
          maximum: 1000000000000
          description: The opening stake and the buys; by default the request's `stake`, or else 1.
        splits:
          type: integer
          minimum: 0
          maximum: 3
          description: How often the player has split; 0 by default.
      additionalProperties: false
    AdviseRequest:
      description: The hand's `cards` or its `total`, for which the advice is an average.
      type: object
      properties:
        cards:
          type: array
          items: {type: string, examples: [10H]}
          maxItems: 22
          description: >-
            In any order, and at most five unless `five_card_trick` is off. A card looks like `A`
            or `10H` (see the introduction). One text will do for the list: `"A J"`, `"A,J"`, `"AJ"`.
        stake:
          type: number
          format: double
          minimum: 0.01
          maximum: 1000000000
          description: The opening stake; by default 1, or the nearest that is allowed.
        buys:
          type: array
          maxItems: 30
          description: The amounts paid for cards so far, in order.
          items: {type: number, format: double, minimum: 0.01, maximum: 18000000000}
        twisted:
          type: boolean
          description: By default, a card that was drawn but is not in `buys` was twisted. False says
            that every drawn card was bought, the unlisted ones at the highest price allowed.
        splits:
          type: integer
          minimum: 0
          maximum: 3
          description: How often the player has split; 0 by default.
        burnt:
          type: boolean
          description: Whether the hand's first two cards replaced two that were burnt. It needs the
            setting `burn`.
        banker_shows:
          type: string
          examples: [10H]
          description: The banker's open card, where `dealing` is `face_up`. /advise needs it for
            a player, and /actions to rule on insurance.
        total:
          type: integer
          minimum: 4
          maximum: 30
          description: Without `cards` it is hard, and no Pontoon or trick.
        role:
          type: string
          enum: [player, banker]
          description: Whose hand it is; a player's by default.
        seen:
          type: array
          items: {type: string, examples: [10H]}
          description: Any other cards that cannot be drawn, such as the rest of a split.
        banker_sticks_on:
          type: integer
          minimum: 12
          maximum: 21
          description: How a free banker is assumed to play; 17 by default. That banker sticks from
            this total, soft or hard, or from `banker_minimum` if it is higher, and never doubles.
            A fixed `banker_play` outranks the total.
        banker_doubled:
          type: boolean
          description: Whether the banker doubled. It needs the setting `banker_may_double`.
        against:
          type: array
          maxItems: 120
          description: >-
            For the banker: the hands that still stand. By default, one of two cards face down.
          items: {$ref: '#/components/schemas/OpponentInput'}
        rules: {$ref: '#/components/schemas/RulesInput'}
        strict:
          type: boolean
          description: True refuses a doubt with 422, in place of a note.
      additionalProperties: false
    OddsRequest:
      type: object
      properties:
        banker_sticks_on:
          type: integer
          minimum: 12
          maximum: 21
          description: How a free banker is assumed to play; 17 by default. That banker sticks from
            this total, soft or hard, or from `banker_minimum` if it is higher, and never doubles.
            A fixed `banker_play` outranks the total.
        best_play:
          type: boolean
          description: False leaves out the edge when the banker plays best too, for a quicker answer.
        rules: {$ref: '#/components/schemas/RulesInput'}
      additionalProperties: false
    BestPlayAnswer:
      type: object
      properties:
        banker_edge:
          type: [number, 'null']
          description: Midway between `low` and `high`. All three are null where the solver cannot
            tell.
          format: double
        low:
          type: [number, 'null']
          description: The banker's strategy makes this much against a best reply.
          format: double
        high:
          type: [number, 'null']
          description: The player's strategy holds any banker to this.
          format: double
        exact:
          type: boolean
          description: False where the worth of splits, burns or surrenders was added to all three
            as an estimate, and where there is no figure.
        text:
          type: string
          description: What it means for a table, or why there is no figure.
      required: [banker_edge, exact, high, low, text]
    FirstCard:
      type: object
      properties:
        rank: {type: string}
        expected_net:
          type: number
          description: The player's, on an opening stake of 1.
          format: double
      required: [expected_net, rank]
    OddsAnswer:
      type: object
      properties:
        banker_edge:
          type: number
          description: >-
            The banker's expected gain on a flat opening stake of 1, as a share: 0.01 means 1%. One
            player plays best, the packs are full, and the banker ignores what the player shows.
          format: double
        best_play:
          description: The edge when the banker plays best too; null where the request's `best_play`
            is false.
          anyOf: [{$ref: '#/components/schemas/BestPlayAnswer'}, {type: 'null'}]
        by_first_card:
          type: array
          description: Shows when to stake high.
          items: {$ref: '#/components/schemas/FirstCard'}
        assumes: {type: string}
        ignores:
          type: array
          description: The settings that bear on the money here, but on none of these figures.
          items: {type: string}
        rules: {$ref: '#/components/schemas/RulesEcho'}
      required: [assumes, banker_edge, best_play, by_first_card, ignores, rules]
    StrategyCell:
      description: The best move on average over the hands of one total, each by its chance.
      type: object
      properties:
        group:
          type: string
          description: >-
            The first two take in pairs that are played unsplit. Known values: `hard`, `soft`, `pair`.
        total: {type: integer}
        rank:
          type: [string, 'null']
          description: A pair's. One stands for the ranks that no rule tells apart, as `10` does for
            `J`.
        cards:
          type: integer
          description: 2, 3 or 4 with the five-card trick. Without it only 2, and a longer hand goes
            by `otherwise`.
        banker_shows:
          type: [string, 'null']
          description: >-
            `2` to `10` or `A`; null where cards are face down.
        action:
          type: string
          description: >-
            For a hand that may still buy. Known values: `stick`, `twist`, `buy`, `split`, `burn`,
            `surrender`.
        price:
          type: [string, 'null']
          description: >-
            Of a buy; a fixed price is `min`. Known values: `min`, `max`.
        otherwise:
          type: string
          description: >-
            For when `action` is not to be had. Known values: `stick`, `twist`.
        expected_net:
          type: number
          description: Of `action`, on an opening stake of 1. Where a hand that has twisted may not
            buy, its earlier cards were bought at the highest price.
          format: double
      required: [action, banker_shows, cards, expected_net, group, otherwise, price, rank, total]
    StrategyAnswer:
      type: object
      properties:
        cells:
          type: array
          description: One for each position with a choice.
          items: {$ref: '#/components/schemas/StrategyCell'}
        banker_edge:
          type: number
          description: As in /odds, for a player who goes by the very cards.
          format: double
        by_first_card:
          type: array
          description: Shows when to stake high.
          items: {$ref: '#/components/schemas/FirstCard'}
        assumes: {type: string}
        rules: {$ref: '#/components/schemas/RulesEcho'}
      required: [assumes, banker_edge, by_first_card, cells, rules]
    ChartRequest:
      type: object
      properties:
        banker_sticks_on:
          type: integer
          minimum: 12
          maximum: 21
          description: How a free banker is assumed to play; 17 by default. That banker sticks from
            this total, soft or hard, or from `banker_minimum` if it is higher, and never doubles.
            A fixed `banker_play` outranks the total.
        rules: {$ref: '#/components/schemas/RulesInput'}
      additionalProperties: false
    SettingChoice:
      type: object
      properties:
        value: {type: string}
        text:
          type: string
          description: What the value means.
      required: [text, value]
    SettingAnswer:
      description: All that a front end needs to draw a control for one setting.
      type: object
      properties:
        name: {type: string}
        type:
          type: string
          description: >-
            A `number` has up to two decimals. Known values: `boolean`, `integer`, `number`, `amount`,
            `choice`.
        values:
          type: array
          description: Empty unless the type is `choice`.
          items: {type: string}
        minimum: {type: [number, 'null'], format: double}
        maximum: {type: [number, 'null'], format: double}
        rule:
          type: string
          description: >-
            Its section of the rules. Known values: `cards`, `ranking`, `cut`, `deal`, `insure`, `twist`,
            `buy`, `stick`, `split`, `burn`, `surrender`, `banker`, `payment`, `shoot`, `bank`.
        text:
          type: string
          description: What it decides.
        title:
          type: string
          description: A label for its control.
        choices:
          type: array
          description: >-
            `values`, each with its meaning.
          items: {$ref: '#/components/schemas/SettingChoice'}
        basic:
          type: boolean
          description: Whether it is among the few that every table should agree on first.
        applies:
          type: boolean
          description: False where another setting in force leaves this one without effect.
        foreign:
          type: boolean
          description: True for a setting from Blackjack, while the rules in force borrow nothing
            from that game. A form may leave it out, as the sheet does.
      required: [applies, basic, choices, foreign, maximum, minimum, name, rule, text, title, type,
        values]
    AllSettings:
      description: Every setting, with its value. `RulesInput` says what each setting decides.
      type: object
      properties:
        packs: {type: integer}
        min_stake: {type: number, format: double}
        max_stake: {type: number, format: double}
        stake_step: {type: number, format: double}
        terms:
          type: string
          description: >-
            Known values: `pontoon`, `blackjack`.
        dealing:
          type: string
          description: >-
            Known values: `face_down`, `face_up`.
        cut_ace:
          type: string
          description: >-
            Known values: `high`, `low`.
        stick_minimum: {type: integer}
        draw_on_soft_21: {type: boolean}
        buy_limit:
          type: string
          description: >-
            Known values: `twice_stake`, `previous_buy`, `stake`, `twice_staked`, `up_to_stake`.
        max_buys: {type: integer}
        buy_after_twist: {type: boolean}
        buy_certain_trick: {type: boolean}
        buy_ends_hand: {type: boolean}
        buy_on:
          type: string
          description: >-
            Known values: `any`, `9_to_11`, `10_to_11`.
        buy_after_split: {type: boolean}
        five_card_trick: {type: boolean}
        banker_trick: {type: boolean}
        split:
          type: string
          description: >-
            Known values: `same_rank`, `aces`, `same_points`, `none`.
        max_hands: {type: integer}
        split_pontoon: {type: boolean}
        split_aces:
          type: string
          description: >-
            Known values: `play_on`, `one_card`, `one_card_or_split`.
        burn:
          type: string
          description: >-
            Known values: `none`, `hard_13`, `hard_14`.
        surrender: {type: boolean}
        insurance: {type: boolean}
        ace_ten_is_pontoon: {type: boolean}
        pontoon_grades:
          type: string
          description: >-
            Known values: `equal`, `picture_over_ten`, `king_queen_over_jack_ten`.
        royal_pontoon: {type: boolean}
        royal_pontoon_pays: {type: number, format: double}
        pontoon_pays: {type: number, format: double}
        five_card_trick_pays: {type: number, format: double}
        twenty_one_pays: {type: number, format: double}
        ties:
          type: string
          description: >-
            Known values: `banker`, `push`.
        pontoon_tie:
          type: string
          description: >-
            Known values: `as_other_ties`, `single`, `push`.
        banker_pontoon_collects: {type: number, format: double}
        banker_trick_collects: {type: number, format: double}
        banker_twenty_one_collects: {type: number, format: double}
        smallest_chip: {type: number, format: double}
        banker_pontoon_ends_deal: {type: boolean}
        banker_may_double: {type: boolean}
        double_covers:
          type: string
          description: >-
            Known values: `single_stakes`, `everything`.
        shoot: {type: boolean}
        banker_play:
          type: string
          description: >-
            Known values: `free`, `stick_on_17`, `twist_soft_17`.
        banker_minimum: {type: integer}
        bank_passes:
          type: string
          description: >-
            Known values: `on_pontoon`, `in_turn`, `never`, `left_on_pontoon`.
        bank_term: {type: integer}
        shuffle:
          type: string
          description: >-
            Known values: `every_deal`, `after_pontoon`.
      required: [ace_ten_is_pontoon, bank_passes, bank_term, banker_may_double, banker_minimum, banker_play,
        banker_pontoon_collects, banker_pontoon_ends_deal, banker_trick, banker_trick_collects, banker_twenty_one_collects,
        burn, buy_after_split, buy_after_twist, buy_certain_trick, buy_ends_hand, buy_limit, buy_on,
        cut_ace, dealing, double_covers, draw_on_soft_21, five_card_trick, five_card_trick_pays, insurance,
        max_buys, max_hands, max_stake, min_stake, packs, pontoon_grades, pontoon_pays, pontoon_tie,
        royal_pontoon, royal_pontoon_pays, shoot, shuffle, smallest_chip, split, split_aces, split_pontoon,
        stake_step, stick_minimum, surrender, terms, ties, twenty_one_pays]
    SectionAnswer:
      type: object
      properties:
        title: {type: string}
        text:
          type: string
          description: The section, worded for the settings in force.
        id:
          type: string
          description: >-
            Known values: `cards`, `ranking`, `cut`, `deal`, `insure`, `twist`, `buy`, `stick`, `split`,
            `burn`, `surrender`, `banker`, `payment`, `shoot`, `bank`.
      required: [id, text, title]
    AccidentAnswer:
      description: A ruling for a real table to fall back on.
      type: object
      properties:
        title: {type: string}
        text:
          type: string
          description: The ruling, worded for the settings in force.
        id:
          type: string
          description: >-
            Known values: `exposed_card`, `wrong_count`, `stake_mistake`, `out_of_turn`, `pack_runs_out`,
            `hidden_bust`, `miscount`, `bankers_draw`, `unasked_card`, `faulty_pack`, `wrong_payment`,
            `short_bank`.
      required: [id, text, title]
    RulesAnswer:
      type: object
      properties:
        settings: {type: array, items: {$ref: '#/components/schemas/SettingAnswer'}}
        presets:
          type: object
          additionalProperties: {$ref: '#/components/schemas/AllSettings'}
        in_force: {$ref: '#/components/schemas/AllSettings'}
        sections: {type: array, items: {$ref: '#/components/schemas/SectionAnswer'}}
        accidents: {type: array, items: {$ref: '#/components/schemas/AccidentAnswer'}}
        lesson:
          type: array
          description: How to play under the settings in force, in paragraphs for a newcomer.
          items: {type: string}
        rules: {$ref: '#/components/schemas/RulesEcho'}
      required: [accidents, in_force, lesson, presets, rules, sections, settings]
    RulesOnlyRequest:
      type: object
      properties:
        about:
          type: string
          description: A section, a setting, an accident, or an everyday word for one in either language.
            `sections` and `accidents` then hold only what bears on it.
        rules: {$ref: '#/components/schemas/RulesInput'}
      additionalProperties: false
    PackAnswer:
      type: object
      properties:
        cards:
          type: array
          description: From the top.
          items: {type: string}
        rules: {$ref: '#/components/schemas/RulesEcho'}
      required: [cards, rules]
    ShuffleRequest:
      type: object
      properties:
        seed:
          type: string
          minLength: 1
          maxLength: 200
          description: Fixes the order of the packs, in every release. List them unshuffled (AS AH
            AD AC 2S and so on), give the card at place n, from 0, the SHA-256 of the UTF-8 text `seed:n`,
            and sort by that digest.
        rules: {$ref: '#/components/schemas/RulesInput'}
      additionalProperties: false
    CutterInput:
      description: Someone who cuts. The bare name will do in place of the object.
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: >-
            `Banker`, `Player 1`, `Player 2` and so on by default.
        card:
          type: string
          examples: [10H]
          description: Give everyone's card, or none to have them cut at random. A card looks like
            `A` or `10H` (see the introduction).
        id:
          type: string
          minLength: 1
          maxLength: 128
          description: Your own id for this person, compared exactly and given back beside the name.
            Give every seat one, or none. With ids, names may repeat.
      additionalProperties: false
    CutRequest:
      type: object
      properties:
        players:
          type: array
          minItems: 2
          maxItems: 30
          items: {$ref: '#/components/schemas/CutterInput'}
        rules: {$ref: '#/components/schemas/RulesInput'}
      required: [players]
      additionalProperties: false
    CutCard:
      type: object
      properties:
        name: {type: string}
        card: {type: string}
        id:
          type: [string, 'null']
          description: The id that the request gave; null where it gave none.
      required: [card, id, name]
    CutAnswer:
      type: object
      properties:
        banker:
          type: [string, 'null']
          description: Null on a tie.
        banker_id:
          type: [string, 'null']
          description: The id that the request gave; null where it gave none.
        recut:
          type: array
          description: Those who tie for highest, and cut again.
          items: {type: string}
        recut_ids:
          type: [array, 'null']
          description: Null without ids, or without a tie.
          items: {type: string}
        cuts:
          type: array
          description: A list for each round of cutting.
          items: {type: array, items: {$ref: '#/components/schemas/CutCard'}}
        ruling:
          description: >-
            Known codes: `highest_cut`, `cut_tied`.
          $ref: '#/components/schemas/RulingAnswer'
        rules: {$ref: '#/components/schemas/RulesEcho'}
      required: [banker, banker_id, cuts, recut, recut_ids, rules, ruling]
    HealthAnswer:
      type: object
      properties:
        status:
          type: string
          description: Always `ok`.
        version: {type: string}
      required: [status, version]
  responses:
    Unreadable:
      description: The request could not be read
      headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:pontoon:problem:400
            title: The request could not be read
            status: 400
            detail: The body is empty.
            errors:
            - code: malformed_json
              reason: empty
              pointer: ''
              facts: {}
              setting: null
              line: null
              detail: The body is empty.
              text: The body is empty.
              doubt: false
        text/plain: {schema: {type: string}}
    TimedOut:
      description: The request took too long to arrive
      headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:pontoon:problem:408
            title: The request took too long to arrive
            status: 408
            detail: The body did not arrive in time. Send it again.
            errors:
            - code: timed_out
              reason: null
              pointer: ''
              facts: {}
              setting: null
              line: null
              detail: The body did not arrive in time. Send it again.
              text: The body did not arrive in time. Send it again.
              doubt: false
        text/plain: {schema: {type: string}}
    TooLarge:
      description: The request is too large
      headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:pontoon:problem:413
            title: The request is too large
            status: 413
            detail: The body is over the limit of 65536 bytes for this route. Send less at a time.
            errors:
            - code: too_large
              reason: body
              pointer: ''
              facts: {most: 65536}
              setting: null
              line: null
              detail: The body is over the limit of 65536 bytes for this route. Send less at a time.
              text: The body is over the limit of 65536 bytes for this route. Send less at a time.
              doubt: false
        text/plain: {schema: {type: string}}
    Compressed:
      description: The body is in a form that is not read
      headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:pontoon:problem:415
            title: The body is in a form that is not read
            status: 415
            detail: The body is compressed, which this service does not read. Send it uncompressed,
              without Content-Encoding.
            errors:
            - code: malformed_json
              reason: compressed
              pointer: ''
              facts: {}
              setting: null
              line: null
              detail: The body is compressed, which this service does not read. Send it uncompressed,
                without Content-Encoding.
              text: The body is compressed, which this service does not read. Send it uncompressed,
                without Content-Encoding.
              doubt: false
        text/plain: {schema: {type: string}}
    Refused:
      description: The request cannot be ruled on
      headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:pontoon:problem:422
            title: The request cannot be ruled on
            status: 422
            detail: There is no field "bankr" here. Did you mean banker?
            errors:
            - code: unknown_field
              reason: field
              pointer: /bankr
              facts: {given: bankr, nearest: banker}
              setting: null
              line: null
              detail: There is no field "bankr" here. Did you mean banker?
              text: There is no field "bankr" here. Did you mean banker?
              doubt: false
        text/plain: {schema: {type: string}}
    Busy:
      description: The referee is busy
      headers:
        X-Pontoon-Version: {$ref: '#/components/headers/Version'}
        Retry-After:
          description: Seconds to wait.
          schema: {type: integer}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:pontoon:problem:503
            title: The referee is busy
            status: 503
            detail: Too many long requests are waiting. Try again in a moment.
            errors:
            - code: busy
              reason: null
              pointer: ''
              facts: {}
              setting: null
              line: null
              detail: Too many long requests are waiting. Try again in a moment.
              text: Too many long requests are waiting. Try again in a moment.
              doubt: false
        text/plain: {schema: {type: string}}
    Failed:
      description: The referee failed
      headers: {X-Pontoon-Version: {$ref: '#/components/headers/Version'}}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:pontoon:problem:500
            title: The referee failed
            status: 500
            detail: The referee met a fault of its own and gave no ruling. Please report it, with
              the X-Request-ID of this answer.
            errors:
            - code: internal_error
              reason: null
              pointer: ''
              facts: {}
              setting: null
              line: null
              detail: The referee met a fault of its own and gave no ruling. Please report it, with
                the X-Request-ID of this answer.
              text: The referee met a fault of its own and gave no ruling. Please report it, with
                the X-Request-ID of this answer.
              doubt: false
        text/plain: {schema: {type: string}}
  parameters:
    lang:
      name: lang
      in: query
      description: The language of every text. It outranks Accept-Language.
      schema: {type: string, enum: [en, nb]}
    format:
      name: format
      in: query
      description: >-
        `text` gives sentences to read aloud. It outranks Accept.
      schema: {type: string, enum: [json, text]}
    preset:
      name: preset
      in: query
      description: The rules that the settings start from; `home` by default.
      schema:
        type: string
        enum: [home, traditional, casino, shoot, vingt_un, blackjack]
    packs:
      name: packs
      in: query
      description: How many packs of 52 cards are shuffled together.
      schema: {type: integer, minimum: 1, maximum: 8}
    min_stake:
      name: min_stake
      in: query
      description: The smallest opening stake.
      schema: {type: number, format: double, minimum: 0.01, maximum: 1000000000}
    max_stake:
      name: max_stake
      in: query
      description: The largest opening stake. Buys may take a hand above it.
      schema: {type: number, format: double, minimum: 0.01, maximum: 1000000000}
    stake_step:
      name: stake_step
      in: query
      description: The amount of which every stake, buy and shoot is a multiple.
      schema: {type: number, format: double, minimum: 0.01, maximum: 1000000000}
    terms:
      name: terms
      in: query
      description: Which game's words the sentences use. Codes stay the same.
      schema: {type: string, enum: [pontoon, blackjack]}
    dealing:
      name: dealing
      in: query
      description: Whether the cards are dealt face down, or face up once the stakes are placed.
      schema: {type: string, enum: [face_down, face_up]}
    cut_ace:
      name: cut_ace
      in: query
      description: Whether the ace is the highest or the lowest card in the cut.
      schema: {type: string, enum: [high, low]}
    stick_minimum:
      name: stick_minimum
      in: query
      description: The lowest total on which a player may stick.
      schema: {type: integer, minimum: 0, maximum: 21}
    draw_on_soft_21:
      name: draw_on_soft_21
      in: query
      description: Whether a soft 21, other than a Pontoon, may take another card.
      schema: {type: boolean}
    buy_limit:
      name: buy_limit
      in: query
      description: What a bought card may cost.
      schema:
        type: string
        enum: [twice_stake, previous_buy, stake, twice_staked, up_to_stake]
    max_buys:
      name: max_buys
      in: query
      description: How many cards one hand may buy.
      schema: {type: integer, minimum: 0, maximum: 3}
    buy_after_twist:
      name: buy_after_twist
      in: query
      description: Whether a hand that has twisted may still buy.
      schema: {type: boolean}
    buy_certain_trick:
      name: buy_certain_trick
      in: query
      description: Whether a fifth card may be bought when it cannot bust the hand.
      schema: {type: boolean}
    buy_ends_hand:
      name: buy_ends_hand
      in: query
      description: Whether a bought card ends the hand, whatever its total.
      schema: {type: boolean}
    buy_on:
      name: buy_on
      in: query
      description: The totals on which a hand may buy.
      schema: {type: string, enum: [any, 9_to_11, 10_to_11]}
    buy_after_split:
      name: buy_after_split
      in: query
      description: Whether a split hand may buy.
      schema: {type: boolean}
    five_card_trick:
      name: five_card_trick
      in: query
      description: Whether five cards within 21 are a trick, which some call a Charlie. Without it,
        a hand may hold any number of cards.
      schema: {type: boolean}
    banker_trick:
      name: banker_trick
      in: query
      description: Whether five cards within 21 are a trick for the banker too. With a five-card Charlie
        they are not.
      schema: {type: boolean}
    split:
      name: split
      in: query
      description: Which two cards make a pair that may be split.
      schema: {type: string, enum: [same_rank, aces, same_points, none]}
    max_hands:
      name: max_hands
      in: query
      description: How many hands one player may hold by splitting.
      schema: {type: integer, minimum: 2, maximum: 4}
    split_pontoon:
      name: split_pontoon
      in: query
      description: Whether an ace and a ten-point card in a split hand is a Pontoon.
      schema: {type: boolean}
    split_aces:
      name: split_aces
      in: query
      description: Whether a split ace is played like any other hand, or gets only one card.
      schema: {type: string, enum: [play_on, one_card, one_card_or_split]}
    burn:
      name: burn
      in: query
      description: The hard total, if any, on which two cards may be changed for two new ones.
      schema: {type: string, enum: [none, hard_13, hard_14]}
    surrender:
      name: surrender
      in: query
      description: Whether a hand may give up half its stake as its first move.
      schema: {type: boolean}
    insurance:
      name: insurance
      in: query
      description: Whether players may bet that a banker who shows an ace has a Pontoon.
      schema: {type: boolean}
    ace_ten_is_pontoon:
      name: ace_ten_is_pontoon
      in: query
      description: Whether an ace with a 10, rather than a picture card, is a Pontoon.
      schema: {type: boolean}
    pontoon_grades:
      name: pontoon_grades
      in: query
      description: How Pontoons rank among themselves, by the card beside the ace.
      schema:
        type: string
        enum: [equal, picture_over_ten, king_queen_over_jack_ten]
    royal_pontoon:
      name: royal_pontoon
      in: query
      description: Whether a player's 7 7 7 beats every other hand.
      schema: {type: boolean}
    royal_pontoon_pays:
      name: royal_pontoon_pays
      in: query
      description: How many times its stake a Royal Pontoon wins. It has at most two decimals, and
        `"3:2"`, `"3/2"` and `"3 to 2"` will do for 1.5.
      schema: {type: number, format: double, minimum: 1, maximum: 10}
    pontoon_pays:
      name: pontoon_pays
      in: query
      description: How many times its stake a player's Pontoon wins. It has at most two decimals,
        and `"3:2"`, `"3/2"` and `"3 to 2"` will do for 1.5.
      schema: {type: number, format: double, minimum: 1, maximum: 10}
    five_card_trick_pays:
      name: five_card_trick_pays
      in: query
      description: How many times its stake a player's five-card trick wins. It has at most two decimals,
        and `"3:2"`, `"3/2"` and `"3 to 2"` will do for 1.5.
      schema: {type: number, format: double, minimum: 1, maximum: 10}
    twenty_one_pays:
      name: twenty_one_pays
      in: query
      description: How many times its stake a player's ordinary 21 wins. It has at most two decimals,
        and `"3:2"`, `"3/2"` and `"3 to 2"` will do for 1.5.
      schema: {type: number, format: double, minimum: 1, maximum: 10}
    ties:
      name: ties
      in: query
      description: What happens when a player's hand and the banker's rank the same.
      schema: {type: string, enum: [banker, push]}
    pontoon_tie:
      name: pontoon_tie
      in: query
      description: What happens when a player and the banker hold equal Pontoons.
      schema: {type: string, enum: [as_other_ties, single, push]}
    banker_pontoon_collects:
      name: banker_pontoon_collects
      in: query
      description: How many times its stake a hand loses to the banker's Pontoon. It has at most two
        decimals, and `"3:2"`, `"3/2"` and `"3 to 2"` will do for 1.5.
      schema: {type: number, format: double, minimum: 1, maximum: 10}
    banker_trick_collects:
      name: banker_trick_collects
      in: query
      description: How many times its stake a hand loses to the banker's five-card trick. It has at
        most two decimals, and `"3:2"`, `"3/2"` and `"3 to 2"` will do for 1.5.
      schema: {type: number, format: double, minimum: 1, maximum: 10}
    banker_twenty_one_collects:
      name: banker_twenty_one_collects
      in: query
      description: How many times its stake a lower hand loses to the banker's ordinary 21. A tie
        or a bust never loses more than the single stake to it. It has at most two decimals, and `"3:2"`,
        `"3/2"` and `"3 to 2"` will do for 1.5.
      schema: {type: number, format: double, minimum: 1, maximum: 10}
    smallest_chip:
      name: smallest_chip
      in: query
      description: The amount to which a win or loss that a fraction makes is rounded, in the banker's
        favour.
      schema: {type: number, format: double, minimum: 0.01, maximum: 1000000000}
    banker_pontoon_ends_deal:
      name: banker_pontoon_ends_deal
      in: query
      description: Whether a banker's Pontoon is shown at once, before anyone plays.
      schema: {type: boolean}
    banker_may_double:
      name: banker_may_double
      in: query
      description: Whether the banker may look at the first card, once the stakes are placed, and
        double.
      schema: {type: boolean}
    double_covers:
      name: double_covers
      in: query
      description: Which wins and losses the banker's double makes count twice.
      schema: {type: string, enum: [single_stakes, everything]}
    shoot:
      name: shoot
      in: query
      description: Whether players may make a second bet, a shoot, against the banker's kitty.
      schema: {type: boolean}
    banker_play:
      name: banker_play
      in: query
      description: Whether the banker chooses when to stick, or follows a fixed rule.
      schema: {type: string, enum: [free, stick_on_17, twist_soft_17]}
    banker_minimum:
      name: banker_minimum
      in: query
      description: The lowest total on which a banker who chooses freely may stick.
      schema: {type: integer, minimum: 0, maximum: 21}
    bank_passes:
      name: bank_passes
      in: query
      description: When the bank goes to someone else.
      schema:
        type: string
        enum: [on_pontoon, in_turn, never, left_on_pontoon]
    bank_term:
      name: bank_term
      in: query
      description: The fewest deals for which a banker holds the bank.
      schema: {type: integer, minimum: 1, maximum: 30}
    shuffle:
      name: shuffle
      in: query
      description: When the pack is shuffled.
      schema: {type: string, enum: [every_deal, after_pontoon]}
  headers:
    Version:
      description: The service's version.
      schema: {type: string}
  examples:
    settle:
      summary: The answer to the example totals
      value:
        id: null
        banker: {name: Banker, id: null, cards: [], total: 18, low_total: 18, soft: false, kind: points,
          net: 0}
        players:
        - name: Anna
          id: null
          staked: 10
          net: -10
          returned: 0
          hands:
          - cards: []
            total: 24
            low_total: 24
            soft: false
            kind: bust
            staked: 10
            outcome: lose
            multiplier: -1
            net: -10
            returned: 0
            shoot: null
            ruling:
              code: player_bust
              rule: payment
              setting: null
              text: Anna is bust with 24 and loses 10.
          insurance: null
        - name: Bo
          id: null
          staked: 10
          net: 10
          returned: 20
          hands:
          - cards: []
            total: 19
            low_total: 19
            soft: false
            kind: points
            staked: 10
            outcome: win
            multiplier: 1
            net: 10
            returned: 20
            shoot: null
            ruling:
              code: player_higher
              rule: payment
              setting: null
              text: Bo's 19 beats the banker's 18 and wins 10.
          insurance: null
        payments:
        - {payer: Anna, payer_id: null, payee: Banker, payee_id: null, amount: 10}
        - {payer: Banker, payer_id: null, payee: Bo, payee_id: null, amount: 10}
        kitty: null
        next_banker:
          name: Banker
          id: null
          ruling:
            code: bank_stays
            rule: bank
            setting: bank_passes
            text: The banker keeps the bank, as no player has an unsplit Pontoon.
        next_players: [Anna, Bo]
        next_player_ids: null
        shuffle_due: true
        next_deal_number: 2
        currency: null
        notes:
        - code: total_assumed_hard
          reason: null
          pointer: /banker/total
          facts: {people: [Banker, Bo]}
          setting: null
          line: null
          doubt: false
          text: Only a total is given for the bank and Bo. It is taken as a hard hand, neither Pontoon
            nor five-card trick.
        rules: {preset: home}
    compare:
      summary: The answer to the example pontoon
      value:
        winner: player
        multiplier: 2
        net: 20
        currency: null
        player:
          cards: [A, J]
          total: 21
          low_total: 11
          soft: true
          kind: pontoon
        banker:
          cards: ['9', '8', '4']
          total: 21
          low_total: 21
          soft: false
          kind: twenty_one
        ruling:
          code: player_higher
          rule: payment
          setting: pontoon_pays
          text: The player's Pontoon beats the banker's 21 and wins 20, twice the stake.
        notes: []
        rules: {preset: home}
    value:
      summary: The answer to the example soft
      value:
        cards: [A, '6']
        total: 17
        low_total: 7
        soft: true
        kind: points
        ruling:
          code: points
          rule: ranking
          setting: null
          text: Ace and six is 7 or 17.
        notes: []
        rules: {preset: home}
    actions:
      summary: The answer to the example pair
      value:
        hand:
          cards: ['8', '8']
          total: 16
          low_total: 16
          soft: false
          kind: points
        legal: [buy, twist, stick, split]
        actions:
          buy:
            label: Buy
            allowed: true
            min: 10
            max: 20
            shoot_max: null
            ruling:
              code: allowed
              rule: buy
              setting: buy_limit
              text: You may buy a card face down for 10 to 20.
          twist:
            label: Twist
            allowed: true
            min: null
            max: null
            shoot_max: null
            ruling:
              code: allowed
              rule: twist
              setting: null
              text: You may twist a free card face up, as 16 is under 21.
          stick:
            label: Stick
            allowed: true
            min: null
            max: null
            shoot_max: null
            ruling:
              code: allowed
              rule: stick
              setting: stick_minimum
              text: You may stick on 16, as the minimum is 15.
          split:
            label: Split
            allowed: true
            min: 10
            max: 10
            shoot_max: null
            ruling:
              code: allowed
              rule: split
              setting: split
              text: You may split the pair, and put 10 on the new hand.
          burn:
            label: Burn
            allowed: false
            min: null
            max: null
            shoot_max: null
            ruling:
              code: not_at_this_table
              rule: burn
              setting: burn
              text: Hands are not burnt at this table.
          surrender:
            label: Surrender
            allowed: false
            min: null
            max: null
            shoot_max: null
            ruling:
              code: not_at_this_table
              rule: surrender
              setting: surrender
              text: Hands are not surrendered at this table.
          insure:
            label: Insure
            allowed: false
            min: null
            max: null
            shoot_max: null
            ruling:
              code: not_at_this_table
              rule: insure
              setting: insurance
              text: There is no insurance at this table.
        currency: null
        notes: []
        rules: {preset: home}
    rank:
      summary: The answer to the example three_hands
      value:
        ranking:
        - {index: 1, name: Bo, id: null, place: 1, cards: [], total: null, low_total: null, soft: null,
          kind: five_card_trick}
        - index: 0
          name: Anna
          id: null
          place: 2
          cards: ['9', A]
          total: 20
          low_total: 10
          soft: true
          kind: points
        - {index: 2, name: Cy, id: null, place: 2, cards: [], total: 20, low_total: 20, soft: false,
          kind: points}
        notes:
        - code: total_assumed_hard
          reason: null
          pointer: /hands/2/total
          facts: {people: [Cy]}
          setting: null
          line: null
          doubt: false
          text: Only a total is given for Cy. It is taken as a hard hand, neither Pontoon nor five-card
            trick.
        rules: {preset: home}
    ledger:
      summary: The answer to the example buy_ins
      value:
        deals: []
        balances:
        - {name: Anna, id: null, net: 2.2}
        - {name: Bo, id: null, net: -2.2}
        payments:
        - {payer: Bo, payer_id: null, payee: Anna, payee_id: null, amount: 2.2}
        fewest: true
        currency: null
        notes: []
        rules: {preset: home}
    play:
      summary: The answer to the example settled
      value:
        phase: settled
        turn: null
        banker:
          name: Kari
          id: null
          hand:
            cards: ['10', '8']
            total: 18
            low_total: 18
            soft: false
            kind: points
            face_up: [true, true]
            buys: []
            twisted: false
            burnt: []
            staked: 0
            shoot: null
            finished: true
            surrendered: false
          doubled: false
          chips: null
        players:
        - name: Anna
          id: null
          stake: 10
          insurance: null
          hands:
          - cards: [K, '6', '4']
            total: 20
            low_total: 20
            soft: false
            kind: points
            face_up: [true, true, true]
            buys: []
            twisted: true
            burnt: []
            staked: 10
            shoot: null
            finished: true
            surrendered: false
          chips: null
        kitty: null
        foul: null
        settlement:
          id: null
          banker:
            name: Kari
            id: null
            cards: ['10', '8']
            total: 18
            low_total: 18
            soft: false
            kind: points
            net: -10
          players:
          - name: Anna
            id: null
            staked: 10
            net: 10
            returned: 20
            hands:
            - cards: [K, '6', '4']
              total: 20
              low_total: 20
              soft: false
              kind: points
              staked: 10
              outcome: win
              multiplier: 1
              net: 10
              returned: 20
              shoot: null
              ruling:
                code: player_higher
                rule: payment
                setting: null
                text: Anna's 20 beats the banker's 18 and wins 10.
            insurance: null
          payments:
          - {payer: Kari, payer_id: null, payee: Anna, payee_id: null, amount: 10}
          kitty: null
          next_banker:
            name: Kari
            id: null
            ruling:
              code: bank_stays
              rule: bank
              setting: bank_passes
              text: Kari keeps the bank, as no player has an unsplit Pontoon.
          next_players: [Anna]
          next_player_ids: null
          shuffle_due: true
          next_deal_number: 2
          currency: null
          notes: []
          rules: {preset: home}
        next_pack: null
        you: null
        events: []
        event_count: 13
        currency: null
        host: null
        rules: {preset: home}
    advise:
      summary: The answer to the example eleven
      value:
        best: {action: buy, amount: 2, expected_net: 0.265569237624, exact: true}
        options:
        - {action: buy, amount: 2, expected_net: 0.265569237624, exact: true}
        - {action: buy, amount: 1, expected_net: 0.179708477774, exact: true}
        - {action: twist, amount: null, expected_net: 0.08586075985, exact: true}
        bust_chance: 0.0
        stick: null
        assumes: This assumes that the banker sticks from 17 whatever you show, that you play best
          afterwards, and that the cards you have not seen lie in random order.
        currency: null
        notes: []
        rules: {preset: home}
    odds:
      summary: >-
        The answer to the example casino, with these cut short: by_first_card
      value:
        banker_edge: 0.004273442591
        best_play:
          banker_edge: 0.004273442591
          low: 0.004273442591
          high: 0.004273442591
          exact: false
          text: The banker has no choice to make, so however well the banker plays, these rules favour
            the banker, by 0.43% of the opening stake on each deal.
        by_first_card: [{rank: A, expected_net: 0.912783803423}]
        assumes: This assumes that the banker twists a soft 17 but otherwise sticks from 17, and that
          one player stakes the same on every deal and plays best, from full packs. Splits are estimated.
        ignores: [max_stake]
        rules: {preset: casino}
    strategy:
      summary: >-
        The answer to the example query, with these cut short: cells, by_first_card
      value:
        cells:
        - {group: hard, total: 4, rank: null, cards: 2, banker_shows: null, action: buy, price: max,
          otherwise: twist, expected_net: 1.43465629235}
        banker_edge: -0.0424913569
        by_first_card: [{rank: A, expected_net: 1.157668303239}]
        assumes: This assumes that the banker sticks from 17 whatever you show, and that one player
          stakes the same on every deal and plays best, from full packs. Splits are estimated. Such
          a banker flatters the player, because these rules let the banker choose by what the table
          shows.
        rules: {preset: home}
    rules:
      summary: >-
        The answer to the example query, with these cut short: settings, presets, sections, accidents,
        lesson
      value:
        settings: []
        presets: {}
        in_force: {packs: 1, min_stake: 0.01, max_stake: 1000000000, stake_step: 0.01, terms: pontoon,
          dealing: face_down, cut_ace: high, stick_minimum: 15, draw_on_soft_21: false, buy_limit: twice_stake,
          max_buys: 3, buy_after_twist: false, buy_certain_trick: true, buy_ends_hand: false, buy_on: any,
          buy_after_split: true, five_card_trick: true, banker_trick: true, split: same_rank, max_hands: 4,
          split_pontoon: true, split_aces: play_on, burn: none, surrender: false, insurance: false,
          ace_ten_is_pontoon: true, pontoon_grades: equal, royal_pontoon: false, royal_pontoon_pays: 3,
          pontoon_pays: 2, five_card_trick_pays: 2, twenty_one_pays: 1, ties: banker, pontoon_tie: as_other_ties,
          banker_pontoon_collects: 1, banker_trick_collects: 1, banker_twenty_one_collects: 1, smallest_chip: 0.01,
          banker_pontoon_ends_deal: false, banker_may_double: false, double_covers: single_stakes,
          shoot: false, banker_play: free, banker_minimum: 0, bank_passes: on_pontoon, bank_term: 1,
          shuffle: every_deal}
        sections: []
        accidents: []
        lesson: []
        rules: {preset: home}
    pack:
      summary: The answer to the example query
      value:
        cards: [JS, 10H, AC, AD, KH, 2S, QD, 8C, 8S, 4D, QC, 7H, 8D, 3D, 3H, AS, 6H, 10S, 7D, 10D,
          9S, KD, JD, QS, 6C, 5D, 10C, 9D, 4H, QH, 3S, KC, 7C, JH, 5C, 5S, 4C, 3C, 2C, JC, 9C, AH,
          2H, 7S, 2D, 9H, 8H, 4S, 6S, 5H, KS, 6D]
        rules: {preset: home}
    cut:
      summary: The answer to the example given
      value:
        banker: Bo
        banker_id: null
        recut: []
        recut_ids: null
        cuts:
        - - {name: Anna, id: null, card: K}
          - {name: Bo, id: null, card: A}
        ruling:
          code: highest_cut
          rule: cut
          setting: cut_ace
          text: Bo cuts the highest card, an ace, and takes the bank.
        rules: {preset: home}
