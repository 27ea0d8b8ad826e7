#include "app/common/reading.h"
#include "app/common/text.h"
#include "app/deck/card_json.h"
#include "app/deck/card_writer.h"
#include "app/deck/library.h"
#include "app/deck/limits.h"
#include "app/deck/markdown_scan.h"
#include "app/exchange/import/steps.h"
#include "app/exchange/import/text.h"

#include <QFileInfo>
#include <QJsonArray>

namespace vivalab::importing {
namespace {

constexpr int variantDigits = 6;

QString normal(const QString& text) {
    return text.simplified().normalized(QString::NormalizationForm_C);
}

QString idFromQuestion(const QString& question) {
    constexpr qsizetype longest = 32;
    QString words = deck::slug(question);
    if (words.size() > longest) {
        const qsizetype gap = words.lastIndexOf('-', longest);
        words.truncate(gap > 0 ? gap : longest);
    }
    return (words.isEmpty() ? "card" : words) + '-' + fingerprint(normal(question).toUtf8(), 8);
}

/// The id of one of several cards that would share one. It does not depend on their order.
QString variantId(const deck::Card& card) {
    return card.id + '-' + fingerprint(contentOf(card).toUtf8(), variantDigits);
}

QString placeOf(const deck::Location& where, const deck::Card& from) {
    return "line " + QString::number(where.line) + (where.file == from.where.file ? "" : " of " + where.file);
}

/// A card that someone is editing may not load just now, and must not come back beside itself.
QList<deck::Card> keptCards(QStringList paths) {
    static const Pattern idLine = caseless(R"((?m)^(?:- +| {0,4})id: *+['"]?([^'"\n#]++))");
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    deck::Library library = deck::loadLibrary({}, paths);
    QSet<QString> faulty;
    for (const deck::Diagnostic& diagnostic : std::as_const(library.diagnostics)) {
        faulty << (diagnostic.severity == deck::Severity::Error ? diagnostic.where.file : QString());
    }
    QSet<QString> ids;
    std::ranges::for_each(library.cards, [&](const deck::Card& card) { ids << card.id; });
    for (const QString& file : faulty) {
        // The error may be its encoding, which leaves most ids legible.
        const QString text = tidied(decodeText(readBytes(file, deck::limits::fileBytes, {}).bytes).text).text;
        for (const Match& match : idLine.globalMatch(text)) {
            if (const QString id = match.captured(1).trimmed(); !ids.contains(id)) {
                library.cards.append({.id = *ids.insert(id), .where = {file}});
            }
        }
    }
    return library.cards;
}

/// Whether all that the source says is in the kept card, to which its owner may have added.
bool isKept(const QJsonValue& given, const QJsonValue& kept) {
    if (given.isObject()) {
        return std::ranges::all_of(given.toObject().keys(), [&](const QString& key) {
            return key == u"seconds" || isKept(given[key], kept[key]);
        });
    }
    if (given.isArray()) {
        return std::ranges::all_of(given.toArray(), [&](const QJsonValue& item) {
            return std::ranges::any_of(kept.toArray(), [&](const QJsonValue& other) { return isKept(item, other); });
        });
    }
    return given == kept || (given.isString() && normal(deck::withoutClaimLinks(given.toString())) ==
                                                     normal(deck::withoutClaimLinks(kept.toString())));
}

Status compare(deck::Card& card, const deck::Card& kept, deck::Report& report) {
    static const QHash<QString, QString> names{
        {"basics", "answer"}, {"solid", "fuller answer"}, {"explainer", "notes"}};
    // An id that came from the question shows that only the kept card has been reworded.
    const bool sameQuestion = kept.id.startsWith(idFromQuestion(card.question));
    card.id = kept.id;
    const QJsonObject given = deck::toJson(card);
    const QJsonObject held = deck::toJson(kept);
    QStringList parts = given.keys();
    parts.removeIf(
        [&](const QString& key) { return (sameQuestion && key == u"question") || isKept(given[key], held[key]); });
    const QString place = QFileInfo(kept.where.file).fileName();
    if (kept.question.isEmpty()) {
        report.warn(card.where, "this card is already in " + place + ", which has an error and is left as it is");
    } else if (!parts.isEmpty()) {
        const QString advice = parts.contains("question") ? "; if this is another card, give it another id" : "";
        std::ranges::for_each(parts, [](QString& key) { key = names.value(key, key); });
        report.warn(card.where, QString("%1 differs in its %2 from the card in %3, which is left as it is%4")
                                    .arg(deck::quote(card.question), parts.join(" and "), place, advice));
    }
    return parts.isEmpty() ? Status::Present : Status::Differs;
}

class Matcher {
public:
    Matcher(Source& source, const QList<deck::Card>& kept)
        : m_source(source), m_kept(kept), m_taken(kept.size()), m_partners(source.cards.size(), -1) {
        static const Pattern variant(QString("-[0-9a-f]{%1}$").arg(variantDigits));
        Index byId;
        Index byContent;
        Index byFamily; // Variants, by the id that they would have shared.
        for (qsizetype i = 0; i < kept.size(); ++i) {
            byId.insert(*m_used.insert(kept[i].id), i);
            byContent.insert(contentOf(kept[i]), i);
            byFamily.insert(kept[i].id.contains(variant) ? kept[i].id.chopped(variantDigits + 1) : QString(), i);
        }
        for (qsizetype i = 0; i < source.cards.size(); ++i) {
            m_families[source.cards[i].id].append(i);
        }
        // The surest signs go first, so that a weaker one cannot take another card's partner.
        pairBy(byId, variantId);
        pairBy(byId, [&](const deck::Card& card) { return m_families[card.id].size() == 1 ? card.id : QString(); });
        pairBy(byContent, contentOf);
        pairByLikeness(byId);
        pairBy(byFamily, &deck::Card::id);
    }

    void fill(Plan& plan) {
        for (qsizetype i = 0; i < m_partners.size(); ++i) {
            m_source.progress.at(i, m_partners.size());
            deck::Card card = m_source.cards[i];
            if (m_partners[i] < 0 && card.isSetExercise()) {
                m_source.report.warn(card.where, "skipped: the exercise " + deck::quote(card.id) +
                                                     " was exported only for reading; copy its YAML file");
            } else {
                plan.statuses.append(m_partners[i] < 0 ? admit(card, i)
                                                       : compare(card, m_kept[m_partners[i]], m_source.report));
                plan.cards.append(std::move(card));
            }
        }
    }

    qsizetype cardsAfterwards() const { return m_kept.size() + m_partners.count(-1); }

private:
    using Index = QMultiHash<QString, qsizetype>;

    void pairBy(Index& index, const std::function<QString(const deck::Card&)>& key) {
        for (qsizetype i = 0; i < m_partners.size() && !index.isEmpty(); ++i) {
            const QString wanted = m_partners[i] < 0 ? key(m_source.cards[i]) : QString();
            while (m_partners[i] < 0 && index.contains(wanted)) {
                const qsizetype kept = index.take(wanted);
                m_partners[i] = std::exchange(m_taken[kept], true) ? -1 : kept;
            }
        }
    }

    /// A question that was imported alone, then edited, now has several answers. It goes to the one most like it.
    void pairByLikeness(const Index& byId) {
        const auto words = [](const deck::Card& card) {
            const QStringList all = contentOf(card).simplified().split(' ');
            return QSet<QString>(all.begin(), all.end());
        };
        for (const auto& [id, family] : m_families.asKeyValueRange()) {
            const qsizetype kept = byId.value(id, -1);
            const auto likeness = [&](qsizetype i) {
                return m_partners[i] < 0 ? (words(m_source.cards[i]) & words(m_kept[kept])).size() : -1;
            };
            const qsizetype best = kept < 0 || m_taken[kept] ? -1 : std::ranges::max(family, {}, likeness);
            if (best >= 0 && m_partners[best] < 0) {
                m_partners[best] = kept;
                m_taken[kept] = true;
            }
        }
    }

    Status admit(deck::Card& card, qsizetype index) {
        const QList<qsizetype>& family = m_families[card.id];
        if (index != family.first()) {
            m_source.report.warn(card.where, placeOf(m_source.cards[family.first()].where, card) +
                                                 " has the same question or id, with another answer; both are kept");
        }
        for (bool shared = family.size() > 1; shared || m_used.contains(card.id); shared = false) {
            card.id = variantId(card);
        }
        m_used.insert(card.id);
        return Status::New;
    }

    Source& m_source;
    QList<deck::Card> m_kept;
    QList<bool> m_taken;
    QList<qsizetype> m_partners;                 ///< For each card of the source, the index of its kept card or -1.
    QHash<QString, QList<qsizetype>> m_families; ///< The source's cards, by id.
    QSet<QString> m_used;
};

} // namespace

QString contentOf(const deck::Card& card) {
    return normal(card.question) + '\n' + normal(card.basics.text) + '\n' + normal(card.solid ? card.solid->text : "");
}

QList<deck::Card> giveIds(Source& source) {
    const bool anyId = !std::ranges::all_of(source.cards, &QString::isEmpty, &deck::Card::id);
    const deck::Library bundled = deck::loadLibrary(anyId ? QStringList{deck::bundledDecks} : QStringList(), {});
    QList<deck::Card> exercises;
    QHash<QString, deck::Location> firsts;
    for (deck::Card& card : std::exchange(source.cards, {})) {
        if (const deck::Card* original = bundled.findCard(card.id)) {
            card.deckFolder = original->deckFolder; // Which has its pictures.
            if (original->isSetExercise() &&
                (card.isSetExercise() || normal(card.question) == normal(original->question))) {
                card.kind = original->kind;
                exercises.append(*original);
            } else if (card.replaces.isEmpty()) {
                source.warnOnce(card.where.line,
                                "an id that a bundled card has gets '-imported' added, so that both are kept");
                card.id += "-imported";
            }
        }
        card.id = card.id.isEmpty() ? idFromQuestion(card.question) : card.id;
        if (deck::Location& first = firsts[card.id + '\n' + contentOf(card)]; first.file.isEmpty()) {
            first = card.where;
            source.cards.append(std::move(card));
        } else {
            source.report.warn(card.where, "skipped: the same question and answer as on " + placeOf(first, card));
        }
    }
    return exercises;
}

void matchKeptCards(Source& source, const QList<deck::Card>& known, const QStringList& paths, Plan& plan) {
    Matcher matcher(source, known + keptCards(paths));
    checkCardCount(matcher.cardsAfterwards());
    matcher.fill(plan);
}

} // namespace vivalab::importing
