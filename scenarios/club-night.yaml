# An invented club game, written up as it might be from pencil notes. Two rules get broken along the way.
title: {en: The mill at Zettendorf, ru: Мельница у Цеттендорфа}
script: notes
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: navy}
units:
  grenadiers: {side: russia, type: grenadiers, name: {en: The grenadiers, ru: Гренадеры}, officer: {en: Colonel Repnev, ru: полковник Репнев}}
  narva: {side: russia, type: line-infantry, name: {en: Narva Regiment, ru: Нарвский полк}}
  vologda: {side: russia, type: line-infantry, name: {en: Vologda Regiment, ru: Вологодский полк}, officer: {en: Major Sukhotin, ru: майор Сухотин}}
  jagers: {side: russia, type: light-infantry, name: {en: The jägers, ru: Егеря}}
  gun: {side: russia, type: light-artillery, name: {en: The regimental gun, ru: Полковая пушка}}
  cossacks: {side: russia, type: irregular-cavalry, name: {en: Don Cossacks, ru: Донские казаки}, reserve: true}
  guard: {side: prussia, type: grenadiers, name: {en: The guardsmen, ru: Гвардейцы}, officer: {en: Major von Zastrow, ru: майор фон Цастров}}
  fusiliers: {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}}
  militia: {side: prussia, type: line-infantry, name: {en: The militiamen, ru: Ополченцы}}
  rifles: {side: prussia, type: skirmishers, name: {en: The riflemen, ru: Стрелки}}
  battery: {side: prussia, type: light-artillery, name: {en: The battery, ru: Батарея}}
  hussars: {side: prussia, type: light-cavalry, name: {en: Black Hussars, ru: Чёрные гусары}}
victory:
  - {hold: mill, name: {en: the mill, ru: мельница}, when: each-round, points: 1}
  - {hold: mill, points: 3}
  - {losses_under: 50%, points: 2}
turns:
- side: russia
  actions:
  - grenadiers, narva, vologda, jagers move
  - gun fire guard long, nothing
- side: prussia
  holds: {mill: prussia}
  actions:
  - guard, fusiliers, rifles, hussars move
  - militia failed
  - battery fire narva long, lost 1, ok
- side: russia
  actions:
  - grenadiers, narva reform close
  - vologda move
  - jagers skirmish rifles, lost 1, ok
  - gun fire guard long, lost 1, ok
- side: prussia
  actions:
  - guard, fusiliers reform close
  - militia move
  - rifles skirmish jagers, nothing
  - battery fire narva long, lost 1, failed
  - hussars failed
- side: russia
  actions:
  - narva rally ok
  - grenadiers, vologda move
  - jagers fire rifles, lost 2, broke
  - gun failed
- side: prussia
  actions:
  - rifles rally failed
  - guard volley grenadiers, lost 2, ok
  - fusiliers volley narva, lost 1, ok
  - hussars charge jagers, lost 3, own 1, failed
  - battery fire vologda long, nothing
- side: russia
  actions:
  - cossacks enter
  - jagers rally ok
  - grenadiers volley guard, lost 3, ok
  - narva volley fusiliers, lost 2, failed
  - vologda volley militia, lost 2, failed
  - gun fire hussars, lost 1, ok
- side: prussia
  actions:
  - fusiliers rally ok
  - militia rally failed
  - guard volley grenadiers, lost 2, ok
  - hussars charge gun, lost 2, broke
  - battery fire grenadiers, lost 1, ok
- side: russia
  actions:
  - gun rally ok
  - cossacks charge hussars, lost 2, own 1, broke
  - grenadiers charge guard, lost 1, own 2, ok
  - narva volley fusiliers, lost 1, ok
  - vologda reform close
  - jagers fire militia, lost 2, broke
- side: prussia
  actions:
  - hussars rally routed
  - rifles rally ok
  - militia rally failed
  - guard volley grenadiers, lost 1, ok
  - fusiliers volley narva, lost 2, failed
  - battery failed
- side: russia
  holds: {mill: russia}
  actions:
  - narva rally ok
  - vologda volley militia, lost 1, routed
  - jagers fire guard, lost 1, ok
  - grenadiers charge guard, lost 2, broke
  - cossacks move
- side: prussia
  actions:
  - guard rally ok
  - fusiliers volley grenadiers, lost 2, ok
  - battery fire vologda, lost 2, ok
  - rifles failed
- side: russia
  actions:
  - cossacks charge battery, lost 3, broke
  - vologda volley fusiliers, lost 2, failed
  - narva, jagers move
  - gun fire guard long, nothing
- side: prussia
  actions:
  - battery rally routed
  - fusiliers rally ok
  - guard fire vologda, lost 1, ok
  - rifles leave
- side: russia
  actions:
  - vologda volley guard, lost 1, ok
  - narva volley fusiliers, nothing
  - jagers failed
- side: prussia
  actions:
  - guard, fusiliers leave
expect:
  winner: russia
  score: {russia: 8, prussia: 5}
  units: {grenadiers: {models: 2}, guard: {status: left, models: 3}, hussars: {status: routed}}
