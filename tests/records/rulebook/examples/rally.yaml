title:
  en: Three rallies
  ru: Три сбора
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
units:
  musketeers:
    {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}, markers: 2, formation: close, near_officer: true}
  jaegers: {side: russia, type: light-infantry, name: {en: The jaegers, ru: Егеря}, markers: 1}
  cossacks: {side: russia, type: irregular-cavalry, name: {en: The Cossacks, ru: Казаки}, markers: 2}
  grenadiers: {side: russia, type: grenadiers, name: {en: The grenadiers, ru: Гренадеры}}
turns:
  - side: russia
    actions:
      - unit: musketeers
        action: rally
        dice: {rally: [4, 2]}
        expect: {rally: pass, total: 6, units: {musketeers: {markers: 0}}}
      - unit: jaegers
        action: rally
        dice: {rally: [3, 2]}
        expect: {rally: fail, total: 4, units: {jaegers: {markers: 1, retreated: 4}}}
      - unit: cossacks
        action: rally
        dice: {rally: [3, 2]}
        expect: {rally: panic, total: 2, units: {cossacks: {status: routed}}}
      - unit: grenadiers
        action: rally
        expect: {illegal: rally.who}
