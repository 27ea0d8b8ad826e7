#include "app/exchange/export/csv_cells.h"

#include "app/deck/card_yaml.h"
#include "app/deck/markdown_scan.h"

namespace vivalab::exchange {

QStringList csvColumns() {
    const QStringList text{"id",        "deck", "question",   "basics", "solid",    "follow_ups",
                           "red_flags", "tags", "difficulty", "kind",   "explainer"};
    return text + yamlColumns() + QStringList{"details"};
}

const QStringList& yamlColumns() {
    static const QStringList keys{"hints", "terms", "go_deeper", "claims", "sources"};
    return keys;
}

QString csvProse(const QString& markdown) {
    return deck::withoutClaimLinks(markdown).trimmed();
}

QString flagEntry(const deck::RedFlag& flag) {
    return csvProse(flag.text) + (flag.correction.isEmpty() ? "" : "\nCorrection: " + csvProse(flag.correction));
}

QHash<QString, QString> textCells(const deck::Card& card) {
    QStringList followUps;
    for (const deck::FollowUp& followUp : card.followUps) {
        followUps << "Q: " + csvProse(followUp.question) + "\nA: " + csvProse(followUp.answer);
    }
    QStringList flags;
    std::ranges::transform(card.redFlags, std::back_inserter(flags), flagEntry);
    return {{"id", card.id},
            {"question", csvProse(card.question)},
            {"basics", csvProse(card.basics.text)},
            {"solid", card.solid ? csvProse(card.solid->text) : QString()},
            {"follow_ups", followUps.join("\n\n")},
            {"red_flags", flags.join("\n\n")},
            {"tags", card.tags.join(", ")},
            {"difficulty", card.difficulty},
            {"kind", card.isConcept() ? QString() : deck::kindName(card.kind)}};
}

QHash<QString, QString> allCells(const deck::Card& card) {
    QHash<QString, QString> cells = textCells(card);
    if (card.exercise) {
        cells.insert("explainer", csvProse(card.explainer));
        return cells;
    }
    QJsonObject keys = deck::writtenKeys(card);
    cells.insert("explainer", keys.take("explainer").toString());
    for (const QString& key : yamlColumns()) {
        cells.insert(key, keys.contains(key) ? deck::toYaml(keys.take(key)).trimmed() : QString());
    }
    cells.insert("details", deck::toYaml(keys).trimmed());
    return cells;
}

} // namespace vivalab::exchange
