#include "app/ui/practice/point_list.h"

#include "app/deck/terms.h"
#include "app/ui/widgets/elements.h"

namespace vivalab::ui {
namespace {

using Stage = listening::RoundListener::Stage;

struct Badge {
    QString text;
    QString tone;
};

Badge badgeOf(const study::Reply& reply, const QString& key, Stage stage) {
    const bool made = reply.ticks.value(key);
    if (!reply.marking.byMarker.contains(key)) {
        return {stage == Stage::Idle || reply.marking.byCandidate.contains(key) ? "" : "…"};
    }
    if (reply.marking.isOpen(key)) {
        return {"Unsure", "warning"};
    }
    const bool agreed = reply.marking.byMarker[key] == (made ? study::Verdict::Made : study::Verdict::Missed);
    return {QString(made ? "Made" : "Missed") + (agreed ? "" : ", you say"), made ? "good" : "bad"};
}

QWidget* pointRow(const MarkedRound& marked, int which, int index) {
    const deck::Point point = marked.round.reply(which).points[index];
    const QString number = (which == study::mainReply ? QString() : QString("%1.").arg(which)) + QString::number(index);
    auto* box = named("point." + number, new QCheckBox);
    QLabel* badge = named("mark." + number, label({}, "chip"));
    QPushButton* missed = named("missedPoint." + number, button("I missed it", "rowlink"));
    QWidget* evidence = marked.parts.evidenceLink(point.claim);
    if (evidence) {
        evidence->setProperty("role", "rowlink");
    }
    QWidget* verdict = frame({}, row({missed, evidence, badge}, 6), {0, 3, 0, 0});
    QWidget* line =
        frame({}, row({{marked.parts.tickable(box, withAlternatives(point)), 1}, {verdict, 0, Qt::AlignTop}}, 6));
    marked.follow(which, line, [=, key = study::stableKey(point)] {
        const study::Reply reply = marked.round.reply(which);
        const bool judged = reply.marking.byMarker.contains(key);
        const Badge shown = badgeOf(reply, key, marked.listener.stage(which));
        box->setChecked(reply.ticks.value(key));
        box->setAccessibleDescription(shown.text);
        badge->setText(shown.text);
        badge->setVisible(!shown.text.isEmpty());
        restyle(badge, "tone", shown.tone);
        missed->setVisible(judged && reply.marking.isOpen(key));
        if (evidence) {
            evidence->setVisible(judged && !reply.marking.isOpen(key) && !box->isChecked());
        }
    });
    const auto decide = [=](bool made) {
        marked.round.setPointMade(index, made, which);
        marked.announce(which);
    };
    QObject::connect(box, &QCheckBox::clicked, line, decide);
    onClick(missed, line, [=] {
        box->setFocus();
        decide(false);
    });
    return line;
}

QWidget* flagQuestion(const MarkedRound& marked, int index) {
    const deck::RedFlag& flag = marked.round.card().redFlags[index];
    const QString number = QString::number(index);
    QPushButton* yes = named("meantFlag." + number, button("Yes"));
    QPushButton* no = named("notFlag." + number, button("No"));
    yes->setCheckable(true);
    no->setCheckable(true);
    QWidget* correction = frame({}, row({{marked.parts.prose(flag.correction, {.pixelSize = 14}), 1},
                                         {marked.parts.evidenceLink(flag.claim), 0, Qt::AlignTop}}));
    QBoxLayout* asked =
        column({label("Did you mean this?", "strong"), marked.parts.prose(flag.text, {.pixelSize = 14})}, 2);
    QWidget* question = noteFrame("warning", column({row({{asked, 1}, yes, no}), correction}));
    marked.follow(study::mainReply, question, [=, key = study::stableKey(flag)] {
        const study::Attempt& attempt = marked.round.attempt();
        yes->setChecked(attempt.redFlags.value(key));
        no->setChecked(attempt.marking.denied.contains(key));
        correction->setVisible(yes->isChecked());
        restyle(question, "tone", yes->isChecked() ? "bad" : no->isChecked() ? "" : "warning");
    });
    for (QPushButton* choice : {yes, no}) {
        onClick(choice, question, [=] {
            marked.round.setRedFlagSaid(index, choice == yes);
            marked.announce(study::mainReply);
        });
    }
    return named("suspected." + number, question);
}

} // namespace

QWidget* pointList(const MarkedRound& marked, int which) {
    const qsizetype count = marked.round.reply(which).points.size();
    QBoxLayout* rows = column({}, 8);
    QWidget* list = named(which == study::mainReply ? "points" : "followUpPoints", frame({}, rows));
    if (count > 0) {
        QLabel* heading = named("pointsHeading", eyebrow({}));
        rows->addWidget(heading);
        marked.follow(which, heading, [=] {
            const Stage stage = marked.listener.stage(which);
            heading->setText(stage != Stage::Idle                                   ? "Marking…"
                             : marked.round.reply(which).marking.byMarker.isEmpty() ? "Tick what you said"
                                                                                    : "Marked · change any tick");
        });
    }
    for (int index = 0; index < count; ++index) {
        rows->addWidget(pointRow(marked, which, index));
    }
    return list;
}

void addListenerNote(QBoxLayout& into, const MarkedRound& marked, int which) {
    QLabel* text = named("listenerNote", paragraph({}, "small"));
    QWidget* note = frame({}, row({{iconView("warning", &render::Theme::warning, 16), 0, Qt::AlignTop}, {text, 1}}));
    into.addWidget(note);
    marked.follow(which, note, [=] {
        text->setText(marked.listener.note(which));
        note->setVisible(!text->text().isEmpty());
    });
}

void addTerms(QBoxLayout& into, const MarkedRound& marked) {
    const deck::Card& card = marked.round.card();
    // A short answer is not faulted for a term that only the solid one says, nor a stage for those of the others.
    const QStringList excused =
        (card.solid || card.exercise) && marked.round.attempt().length == study::AnswerLength::Basics
            ? deck::termsNotIn(card.terms, card.basics.text)
            : QStringList();
    for (const bool said : {true, false}) {
        QLabel* title = label(said ? "Terms said" : "Not said", "small");
        fixWidth(title, 76);
        QLabel* terms = named(said ? "termsSaid" : "termsUnsaid", paragraph({}, "detail"));
        restyle(terms, "tone", said ? "good" : "");
        QWidget* line = frame({}, row({{title, 0, Qt::AlignTop}, {terms, 1}}));
        into.addWidget(line);
        marked.follow(study::mainReply, line, [=] {
            const QString words = marked.round.reply(study::mainReply).words();
            QStringList listed = marked.round.card().terms;
            listed.removeIf([&](const QString& term) {
                return deck::wasSaid(term, words) ? !said : said || excused.contains(term);
            });
            terms->setText(listed.join(" · "));
            line->setVisible(!words.isEmpty() && !listed.isEmpty());
        });
    }
}

void addSuspectedFlags(QBoxLayout& into, const MarkedRound& marked) {
    QBoxLayout* questions = column({});
    into.addLayout(questions);
    marked.follow(study::mainReply, questions, [=, shown = QSet<QString>()]() mutable {
        const QSet<QString>& suspected = marked.round.attempt().marking.suspected;
        if (std::exchange(shown, suspected) == suspected) {
            return;
        }
        clear(questions);
        for (int index = 0; index < marked.round.card().redFlags.size(); ++index) {
            if (suspected.contains(study::stableKey(marked.round.card().redFlags[index]))) {
                questions->addWidget(flagQuestion(marked, index));
            }
        }
    });
}

} // namespace vivalab::ui
