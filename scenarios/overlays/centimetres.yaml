# An invented house rule: the same game, measured in centimetres.
name: {en: Centimetres, ru: Сантиметры}
measure: {unit: cm, per_inch: 2.5}
