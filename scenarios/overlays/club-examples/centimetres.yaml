title: {en: In centimetres, ru: В сантиметрах}
rules: ../centimetres.yaml
units:
  musketeers: {side: prussia, type: line-infantry, name: {en: Musketeers, ru: Мушкетёры}}
  grenadiers: {side: prussia, type: grenadiers, name: {en: Grenadiers, ru: Гренадеры}}
  fusiliers: {side: austria, type: line-infantry, name: {en: Fusiliers, ru: Фузилёры}}
turns:
  - side: prussia
    actions:
      # Short range is 12" at 2.5 cm to the inch.
      - {unit: musketeers, action: fire, target: fusiliers, range: 30, dice: {fire: {hits: 1}}, expect: {hits_per_model: 2}}
      - {unit: grenadiers, action: fire, target: fusiliers, range: 31, dice: {fire: {hits: 1}}, expect: {hits_per_model: 3}}
