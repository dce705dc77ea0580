# For `n|spelt('men')`: the forms for 0, 1, 2 and so on, parted by |. The last serves every larger number.
cardinal: no|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen|twenty|{{ n }}
men: nobody|one man|{{ n|spelt('cardinal') }} men
more: nobody else|another man|{{ n|spelt('cardinal') }} more
times: never|once|twice|{{ n|spelt('cardinal') }} times
rounds: no time|one round|{{ n|spelt('cardinal') }} rounds
ordinal: >-
  0th|first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|{{ n }}{{
  'th' if n % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(n % 10, 'th') }}
