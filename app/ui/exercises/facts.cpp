#include "app/ui/exercises/facts.h"

#include "app/common/counting.h"
#include "app/deck/exercises/design.h"
#include "app/markdown/plain_text.h"
#include "app/study/rules.h"
#include "app/ui/card/card_parts.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/layout.h"
#include "app/ui/widgets/tab_order.h"

namespace vivalab::ui {
namespace {

constexpr render::ProseStyle factText{.pixelSize = 14};

/// The author's order would tell which are worth asking.
QList<deck::Fact> shuffledFacts(const study::Round& round) {
    QList<deck::Fact> facts = round.card().exercise->design.facts;
    const auto place = [&](const deck::Fact& fact) { return qHash(fact.id, round.attempt().seed); };
    std::sort(facts.begin(), facts.end(), [&](const auto& a, const auto& b) { return place(a) < place(b); });
    return facts;
}

QWidget* knownFact(const CardParts& parts, const deck::Fact& fact) {
    return named("fact." + fact.id, parts.prose("**" + fact.question.simplified() + "** " + fact.answer, factText));
}

/// It goes once it has been pressed.
QWidget* factButton(study::Round& round, const deck::Fact& fact, const std::function<void()>& asked) {
    QPushButton* ask = named("ask." + fact.id, wrappingButton(markdown::plainText(fact.question), "option"));
    return onClick(ask, ask, [&round, ask, asked, id = fact.id] {
        round.look(id);
        if (ask->hasFocus()) {
            moveFocusOn(ask);
        }
        ask->hide();
        asked();
    });
}

class QuestionsForm : public AnswerForm {
public:
    explicit QuestionsForm(study::Round& round) {
        const CardParts parts(round.card());
        QBoxLayout* list = column(
            {paragraph(
                QString("Ask what you need before you design. Each question takes %1 s, and not all are worth it.")
                    .arg(deck::secondsToAskAFact),
                "muted")},
            6);
        fill(this, list);
        for (const deck::Fact& fact : shuffledFacts(round)) {
            QWidget* answer = noteFrame("accent", column({knownFact(parts, fact)}));
            if (!round.attempt().looked.contains(fact.id)) {
                answer->hide();
                list->addWidget(factButton(round, fact, [this, answer] {
                    answer->show();
                    emit edited();
                }));
            }
            list->addWidget(answer);
        }
    }

    QString action() const override { return "That is all I need"; }
};

} // namespace

QWidget* factsPanel(study::Round& round, bool mustAsk, const std::function<void()>& asked) {
    const CardParts parts(round.card());
    QBoxLayout* known = column({eyebrow("What you know")}, 4);
    QBoxLayout* open = column({}, 4);
    for (const deck::Fact& fact : shuffledFacts(round)) {
        if (mustAsk ? round.attempt().looked.contains(fact.id) : fact.needless.isEmpty()) {
            known->addWidget(knownFact(parts, fact));
        } else if (mustAsk) {
            open->addWidget(factButton(round, fact, [=] {
                known->addWidget(knownFact(parts, fact));
                asked();
            }));
        }
    }
    QWidget* more = frame({}, open);
    QPushButton* unfold =
        named("askMore", button(QString("Ask another question · %1 s").arg(deck::secondsToAskAFact), "link"));
    QWidget* panel = noteFrame({}, column({known, row({unfold, stretch}), more}, 4));
    unfold->setCheckable(true);
    unfold->setHidden(open->isEmpty());
    more->hide();
    QObject::connect(unfold, &QPushButton::toggled, more, &QWidget::setVisible);
    return named("facts", panel);
}

AnswerForm* questionsForm(study::Round& round) {
    return new QuestionsForm(round);
}

QWidget* questionsResult(const study::Round& round) {
    const CardParts parts(round.card());
    QBoxLayout* unasked = column({}, 6);
    QBoxLayout* needless = column({}, 6);
    for (const deck::Fact& fact : round.card().exercise->design.facts) {
        const bool asked = round.attempt().looked.contains(fact.id);
        if (!asked && fact.needless.isEmpty()) {
            unasked->addWidget(parts.prose(fact.question, factText));
        } else if (asked && !fact.needless.isEmpty()) {
            needless->addWidget(parts.prose("**" + fact.question.simplified() + "** " + fact.needless, factText));
        }
    }
    const auto section = [](const QString& title, QBoxLayout* lines) {
        lines->insertWidget(0, eyebrow(title));
        QWidget* card = cardFrame(lines);
        if (lines->count() == 1) {
            card->hide();
        }
        return card;
    };
    const qsizetype worth = round.card().basics.points.size();
    const qsizetype missing = unasked->count();
    const QString headline =
        QString("You asked %1 of the %2 that shape the design").arg(worth - missing).arg(counted(worth, "question"));
    QWidget* later =
        missing == 0 ? nullptr
                     : paragraph("In a whole case you can still ask during a stage, on that stage's clock.", "detail");
    return frame({}, column({verdictNote(study::askedEnough(worth - missing, worth), headline, later),
                             section("Not asked", unasked), section("Not worth the time", needless)},
                            10));
}

} // namespace vivalab::ui
