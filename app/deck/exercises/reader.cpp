#include "app/deck/exercises/reader.h"

namespace vivalab::deck {
namespace {

const yaml::Node* valueAt(const yaml::Node& map, const QString& key) {
    const auto found =
        std::ranges::find(map.entries, key, [](const yaml::Entry& entry) { return entry.key.toLower(); });
    return found == map.entries.end() ? nullptr : &found->value;
}

/// On a concept card these keys may be somebody's own, so they only bring a warning.
void checkKeysOfConcept(const yaml::Fields& fields, Report& report) {
    const QString named = fields.node("kind").text.trimmed().toLower();
    if (fields.has("kind") && named != u"concept") {
        report.warn(fields.where("kind"),
                    "this is read as a concept card, since " + (kindNames().contains(named)
                                                                    ? quote(named) + " is missing"
                                                                    : "its kind is none of " + kindNames().join(", ")));
    }
    for (const QString& key : QStringList{"title", "roles", "seconds", "design", "estimate", "debug", "code"}) {
        if (fields.has(key)) {
            report.warn(fields.where(key), "unknown key " + quote(key) + " in a concept card; it is for exercises");
        }
    }
}

void checkKeysOfKind(const yaml::Fields& fields, Kind kind, Report& report) {
    const QString name = kindName(kind);
    const bool spoken = kind == Kind::Design || kind == Kind::Project;
    for (const QString& key : QStringList{"design", "estimate", "debug", "code"} +
                                  (spoken ? QStringList{"seconds"} : QStringList{"basics", "solid"})) {
        if (key == name && !fields.has(key)) {
            report.error(fields.where("kind"), QString("'%1' is missing, but a card of that kind needs it").arg(key));
        } else if (key != name && fields.has(key)) {
            report.error(fields.where(key), QString("'%1' is not for a card of kind %2").arg(key, name));
        }
    }
}

} // namespace

Kind kindOf(const yaml::Node& card) {
    const yaml::Node* named = valueAt(card, "kind");
    const QString name = named ? named->text.trimmed().toLower() : QString();
    const bool plain = name != u"project" && valueAt(card, "basics") && !valueAt(card, name);
    return plain ? Kind::Concept : static_cast<Kind>(std::max<qsizetype>(0, kindNames().indexOf(name)));
}

void readExercise(const yaml::Fields& fields, PartReader& parts, Card& card) {
    if (card.isConcept()) {
        checkKeysOfConcept(fields, parts.report());
        return;
    }
    checkKeysOfKind(fields, card.kind, parts.report());
    const yaml::Node& node = fields.node(kindName(card.kind));
    if (node.isEmpty()) {
        return;
    }
    const auto answeredAs = [&](Form form, int usualSeconds) {
        card.form = form;
        card.basics.seconds = fields.integer("seconds", 1, mostSeconds).value_or(usualSeconds);
    };
    Exercise exercise;
    if (card.kind == Kind::Design) {
        exercise.design = readDesign(node, parts, card);
    } else if (card.kind == Kind::Estimate) {
        answeredAs(Form::Number, 90);
        exercise.estimate = readEstimate(node, parts, card);
    } else if (card.kind == Kind::Debug) {
        answeredAs(Form::Diagnosis, 300);
        exercise.debug = readDebug(node, parts, card);
    } else {
        answeredAs(Form::Program, 900);
        exercise.code = readCode(node, parts, card);
    }
    card.exercise = std::make_shared<const Exercise>(std::move(exercise));
}

} // namespace vivalab::deck
