#include "app/exchange/apkg/names.h"

#include "app/common/text.h"

#include <QRegularExpression>

namespace vivalab::apkg {

const QStringList& ownFieldNames() {
    static const QStringList names{"Question",  "Labels",   "Hints",  "Basics",    "Solid",
                                   "FollowUps", "RedFlags", "Claims", "Background"};
    return names;
}

QString digest(const QByteArray& bytes) {
    return "vivalab-" + fingerprint(bytes, 24);
}

QString importedId(const QString& guid) {
    return "anki-" + fingerprint(guid.toUtf8(), 12);
}

QString unnested(const QString& name) {
    static const QRegularExpression colon(":(?=:|$)|(?<=:|^):");
    return name.simplified().replace(colon, "\u2236");
}

QString ankiTag(const QString& tag) {
    static const QRegularExpression gap(R"([\s\p{Cc}])", QRegularExpression::UseUnicodePropertiesOption);
    return unnested(tag).replace(gap, "_");
}

void takeProjectTag(deck::Card& card) {
    const auto isIt = [](const QString& tag) { return tag.compare(projectTag, Qt::CaseInsensitive) == 0; };
    if (card.tags.removeIf(isIt) > 0 && card.isConcept()) {
        card.kind = deck::Kind::Project;
    }
}

KnownCards::KnownCards(const QList<deck::Card>& cards) : m_cards(cards) {
    for (qsizetype index = 0; index < cards.size(); ++index) {
        m_byGuid.insert(digest(cards[index].id.toUtf8()), index);
    }
}

const deck::Card* KnownCards::find(const QString& guid) const {
    const qsizetype index = m_byGuid.value(guid, m_byGuid.value(digest(importedId(guid).toUtf8()), -1));
    return index < 0 ? nullptr : &m_cards[index];
}

} // namespace vivalab::apkg
