# zalp find prints the lowest seed on which this rally ends in panic, which is the seed given here.
title: {en: Dice for a panic, ru: Кубики для паники}
seed: 11
units:
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}, markers: 1}
turns:
  - side: russia
    actions:
      - {unit: musketeers, action: rally, expect: {rally: panic}}
