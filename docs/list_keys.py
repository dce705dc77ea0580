"""Prints keys.ru.md from the list that Zalp itself reads. `make docs` runs it."""

from zalp.scenario.schemas import data_file

print("""# Ключи по-русски

Любой ключ сценария, правил, армии или файла настроек можно написать по-русски, и языки можно смешивать.
Один ключ на двух языках считается повтором. Регистр не важен; е и ё, пробел, `-` и `_` не различаются.
Что означают ключи, сказано в [описании формата](format.md). Слова для действий, типов и прочих значений собраны
в [словаре](../schemas/vocabulary.schema.json).""")
for kind, heading in (("keys", "ключ"), ("keywords", "значение")):
    print(f"\n| {heading} | по-русски |\n|---|---|")
    for name, words in sorted(data_file("russian")[kind].items()):
        print(f"| `{name}` | {', '.join(words)} |")
