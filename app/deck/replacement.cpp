#include "app/deck/replacement.h"

#include "app/common/text.h"
#include "app/deck/card_json.h"
#include "app/deck/report.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace vivalab::deck {
namespace {

/// Without line breaks, and without empty parts, so that a new optional key changes no card's version.
QJsonValue plain(const QJsonValue& value) {
    if (value.isArray()) {
        QJsonArray items;
        for (const QJsonValue item : value.toArray()) {
            items.append(plain(item));
        }
        return items.isEmpty() ? QJsonValue() : items;
    }
    if (value.isObject()) {
        QJsonObject members;
        for (const QString& key : value.toObject().keys()) {
            if (const QJsonValue member = plain(value[key]); !member.isNull()) {
                members.insert(key, member);
            }
        }
        return members.isEmpty() ? QJsonValue() : members;
    }
    return value.isString() ? value.toString().simplified() : value;
}

QJsonObject contentOf(const Card& card) {
    QJsonObject json = toJson(card);
    for (const char* key : {"deck", "rank", "tags", "related", "replaces"}) {
        json.remove(QLatin1String(key));
    }
    return plain(json).toObject();
}

} // namespace

QString versionOf(const Card& card) {
    return fingerprint(QJsonDocument(contentOf(card)).toJson(QJsonDocument::Compact), 12);
}

QStringList differingKeys(const Card& card, const Card& original) {
    const QJsonObject own = contentOf(card);
    const QJsonObject other = contentOf(original);
    QStringList keys = own.keys() + other.keys();
    keys.removeDuplicates();
    keys.removeIf([&](const QString& key) { return own[key] == other[key]; });
    keys.sort();
    return keys;
}

Replacement replacementOf(const Card& card, const Card& original) {
    if (card.replaces == versionOf(original)) {
        return Replacement::Current;
    }
    if (differingKeys(card, original).isEmpty()) {
        return Replacement::Identical;
    }
    return card.replaces.isEmpty() ? Replacement::Unrecorded : Replacement::Outdated;
}

Diagnostics replacementWarnings(const Card& card, const Card& original) {
    const Replacement replacement = replacementOf(card, original);
    if (replacement == Replacement::Current || replacement == Replacement::Identical) {
        return {};
    }
    const QString cause =
        replacement == Replacement::Outdated
            ? "the bundled card %1 has changed since this one replaced it; compare them in the Library. To keep this "
              "one"
            : "this card hides the bundled card %1, differs from it, and does not record which version it replaces; "
              "compare them in the Library. If it is unrelated, change its id. To keep it as it is";
    return {{card.where, Severity::Warning,
             QString(cause + ", set replaces: \"%2\"").arg(quote(card.id), versionOf(original))}};
}

} // namespace vivalab::deck
