#include "app/deck/card_json.h"

#include "app/deck/yaml/fields.h"

#include <QJsonArray>

namespace vivalab::deck {
namespace {

template <typename Item, typename Convert>
QJsonArray toArray(const QList<Item>& items, Convert convert) {
    QJsonArray array;
    for (const Item& item : items) {
        array.append(convert(item));
    }
    return array;
}

/// An object without its empty strings.
QJsonObject object(std::initializer_list<std::pair<const char*, QJsonValue>> members) {
    QJsonObject json;
    for (const auto& [key, value] : members) {
        if (!value.isNull() && (!value.isString() || !value.toString().isEmpty())) {
            json.insert(QLatin1String(key), value);
        }
    }
    return json;
}

QJsonValue listIfAny(const QStringList& texts) {
    return texts.isEmpty() ? QJsonValue() : QJsonArray::fromStringList(texts);
}

template <typename Number>
QJsonValue orNull(const std::optional<Number>& number) {
    return number ? QJsonValue(*number) : QJsonValue();
}

QJsonValue valueJson(const Name& value) {
    if (const std::optional<double> number = yaml::parseNumber(value.text)) {
        return *number;
    }
    const QString word = value.text.toLower();
    return word == u"true" || word == u"false" ? QJsonValue(word == u"true") : QJsonValue(value.text);
}

QJsonObject settingsJson(const Settings& settings) {
    QJsonObject json;
    for (const Setting& setting : settings) {
        json.insert(setting.param.text, valueJson(setting.value));
    }
    return json;
}

QJsonObject expectationJson(const Expectation& expectation) {
    QJsonObject json = object({{"metric", expectation.metric.text},
                               {"arm", expectation.arm},
                               {"over", expectation.over},
                               {"of", expectation.slope ? "slope" : ""}});
    if (expectation.above && expectation.below) {
        json["between"] = QJsonArray{*expectation.above, *expectation.below};
    } else {
        json[expectation.above ? "above" : "below"] = orNull(expectation.above ? expectation.above : expectation.below);
    }
    return json;
}

QJsonObject claimJson(const Claim& claim) {
    QJsonObject json = object({{"id", claim.id},
                               {"text", claim.text},
                               {"demo", claim.demo.text},
                               {"recorded", claim.recorded},
                               {"source", claim.source},
                               {"label", claim.label},
                               {"chart", claim.chart.text},
                               {"runs", orNull(claim.runs)}});
    if (claim.kind != ClaimKind::Cited) {
        json["params"] = settingsJson(claim.params);
        json["compare"] = toArray(claim.compare, [](const Arm& arm) {
            return object({{"label", arm.label}, {"params", settingsJson(arm.params)}});
        });
        json["sliders"] = toArray(claim.sliders, [](const Name& name) { return name.text; });
        const QJsonArray expect = toArray(claim.expect, expectationJson);
        json["expect"] = expect.size() == 1 ? expect.first() : QJsonValue(expect);
    }
    if (claim.sweep) {
        json["sweep"] =
            object({{"param", claim.sweep->param.text}, {"values", toArray(claim.sweep->values, valueJson)}});
    }
    if (claim.control) {
        json["control"] = object({{"text", claim.control->text}, {"params", settingsJson(claim.control->params)}});
    }
    if (claim.predict) {
        json["predict"] = object({{"question", claim.predict->question},
                                  {"choices", QJsonArray::fromStringList(claim.predict->choices)},
                                  {"answer", claim.predict->answer}});
    }
    return json;
}

QJsonObject pointJson(const Point& point) {
    return object({{"id", point.id},
                   {"text", point.text},
                   {"claim", point.claim},
                   {"also", QJsonArray::fromStringList(point.also)},
                   {"or", listIfAny(point.alternatives)},
                   {"card", point.card}});
}

QJsonObject answerJson(const Answer& answer) {
    return object({{"seconds", answer.seconds}, {"text", answer.text}, {"points", toArray(answer.points, pointJson)}});
}

QJsonObject followUpJson(const FollowUp& followUp) {
    return object({{"question", followUp.question},
                   {"answer", followUp.answer},
                   {"seconds", followUp.seconds},
                   {"claim", followUp.claim},
                   {"points", toArray(followUp.points, pointJson)}});
}

QJsonObject redFlagJson(const RedFlag& flag) {
    return object({{"id", flag.id},
                   {"text", flag.text},
                   {"correction", flag.correction},
                   {"claim", flag.claim},
                   {"sound", flag.sound}});
}

QJsonObject sourceJson(const Source& source) {
    return object({{"title", source.title}, {"url", source.url}});
}

} // namespace

QJsonObject toJson(const Card& card) {
    QJsonObject ladder;
    for (const Rung& rung : card.goDeeper) {
        ladder.insert(rung.level, rung.text);
    }
    return object({{"id", card.id},
                   {"deck", card.deck},
                   {"replaces", card.replaces},
                   {"kind", card.isConcept() ? QString() : kindName(card.kind)},
                   {"title", card.title},
                   {"roles", listIfAny(card.roles)},
                   {"question", card.question},
                   {"difficulty", card.difficulty},
                   {"rank", orNull(card.rank)},
                   {"tags", QJsonArray::fromStringList(card.tags)},
                   {"terms", QJsonArray::fromStringList(card.terms)},
                   {"related", QJsonArray::fromStringList(card.related)},
                   {"hints", QJsonArray::fromStringList(card.hints)},
                   {"basics", answerJson(card.basics)},
                   {"solid", card.solid ? QJsonValue(answerJson(*card.solid)) : QJsonValue()},
                   {"go_deeper", ladder},
                   {"explainer", card.explainer},
                   {"follow_ups", toArray(card.followUps, followUpJson)},
                   {"red_flags", toArray(card.redFlags, redFlagJson)},
                   {"claims", toArray(card.claims, claimJson)},
                   {"sources", toArray(card.sources, sourceJson)}});
}

} // namespace vivalab::deck
