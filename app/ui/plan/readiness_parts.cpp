#include "app/ui/plan/readiness_parts.h"

#include "app/common/counting.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/figures.h"
#include "app/ui/widgets/meter.h"

namespace vivalab::ui {

QString stateCounts(const study::Readiness& readiness) {
    return QString("%1 ready, %2 learning, %3 unseen")
        .arg(readiness.ready)
        .arg(readiness.learning)
        .arg(readiness.unseen);
}

QLayout* readinessFigures(const study::Readiness& readiness, const QString& when, int rejected,
                          const study::Settings& settings) {
    QBoxLayout* line = row({}, 10);
    const auto add = [&](const QString& name, const QString& value, const QString& meaning) {
        line->addWidget(cardFrame(column({row({named(name, label(value, "title")), {label(name, "strong"), 1}}),
                                          paragraph(meaning, "small"), stretch},
                                         2)),
                        1);
    };
    add("ready", QString::number(readiness.ready), "Passed at the day's first try");
    add("learning", QString::number(readiness.learning), "Seen, and still to be passed cold");
    add("unseen", QString::number(readiness.unseen), "Never practised");
    add("recall", percent(readiness.recall), when);
    const QString scope =
        "These are the concept cards" +
        (rejected > 0 ? QString(", without the %1 that you marked as not for you").arg(rejected) : QString()) +
        (settings.role.isEmpty() ? "." : ". Recall weighs each deck as your role does.");
    const QString caution = readiness.caution();
    return column(
        {line, named("scope", paragraph(scope, "small")),
         caution.isEmpty() ? nullptr : noteFrame("warning", column({named("caution", paragraph(caution, "detail"))}))},
        10);
}

QWidget* readinessMeter(const QString& subject, const study::Readiness& readiness) {
    auto* meter = new Meter(subject + ": " + stateCounts(readiness), 10);
    const double cards = std::max(readiness.cards, 1);
    meter->setShares(readiness.ready / cards, readiness.learning / cards);
    return meter;
}

} // namespace vivalab::ui
