#include "app/ui/progress/mistakes_view.h"

#include "app/markdown/plain_text.h"
#include "app/study/plan/statistics.h"
#include "app/ui/card/card_parts.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/figures.h"
#include "app/ui/widgets/gradual_list.h"

namespace vivalab::ui {
namespace {

constexpr int talliesShown = 12;

QWidget* mistakesOfCard(Shell& shell, const study::CardMistakes& mistakes) {
    const deck::Card* card = shell.workspace.library().findCard(mistakes.card);
    if (!card) {
        return new QWidget; // It has gone since the count, and the page is about to be rebuilt.
    }
    const CardParts parts(*card, shell.claimOpener());
    QPushButton* read = onClick(button("Read", "link", "library"), &shell,
                                [&shell, id = card->listedId()] { emit shell.cardRequested(id); });
    QBoxLayout* lines =
        column({row({{named("mistaken", paragraph(promptOf(shell.workspace.library(), *card), "strong")), 1},
                     {read, 0, Qt::AlignTop}},
                    14)},
               4);
    const auto add = [&](const study::Tally& tally, const QString& verb, const QString& tone) {
        QLabel* count =
            label(QString("%1 %2 of %3").arg(verb).arg(tally.times).arg(counted(tally.outOf, "time")), "chip");
        count->setProperty("tone", tone);
        QBoxLayout* line =
            row({{parts.prose(tally.text, {.pixelSize = 14}), 1}, parts.evidenceLink(tally.claim), count}, 8);
        line->addStrut(30); // As tall as a link, with or without one.
        lines->addLayout(line);
    };
    for (const study::Tally& tally : mistakes.redFlags) {
        add(tally, "Red flag, said", "bad");
    }
    for (const study::Tally& tally : mistakes.points) {
        add(tally, "Missed", {});
    }
    return cardFrame(lines);
}

QWidget* mistakesHeading(Shell& shell, const QList<study::CardMistakes>& mistakes) {
    QStringList ids;
    std::ranges::transform(mistakes, std::back_inserter(ids), &study::CardMistakes::card);
    QPushButton* practise =
        onClick(named("practiseMistakes", button("Practise these", "primary", "practice")), &shell,
                [&shell, ids] { emit shell.practiceRequested(study::Session::of(study::Mode::Chosen, ids)); });
    practise->setDisabled(ids.isEmpty());
    return frame({},
                 row({{paragraph(ids.isEmpty() ? "No missed points or red flags so far."
                                               : "The points that you miss most, and the red flags that you say most.",
                                 "muted"),
                       1},
                      practise},
                     14));
}

QWidget* overrulesCard(const study::Overrules& count) {
    const int overruled = count.creditAdded + count.creditRemoved;
    const QString headline =
        QString("You overruled %1 of the marker's %2").arg(overruled).arg(counted(count.decided, "mark")) +
        (count.decided > 0 ? QString(" (%1)").arg(percent(1.0 * overruled / count.decided)) : "");
    const QString detail = QString("You gave yourself %1 that it called missed, and took back %2 that it called made. "
                                   "It left %3 to you. This covers your latest thousand reviews.")
                               .arg(counted(count.creditAdded, "point"))
                               .arg(count.creditRemoved)
                               .arg(count.unsure);
    return cardFrame(column({named("overruled", paragraph(headline, "strong")), paragraph(detail, "small")}, 2));
}

} // namespace

void MistakesView::build() {
    auto* list = new GradualList;
    content()->addWidget(list);
    const auto show = [this, list](const study::Result<study::StoreJobs::Mistakes>& found) {
        if (!found.error.isEmpty()) {
            list->add([error = found.error] { return paragraph(error, "error"); });
            return;
        }
        const QList<study::CardMistakes> mistakes = study::mistakesByCard(found.value.points, found.value.redFlags);
        list->add([&] { return mistakesHeading(m_shell, mistakes); });
        for (const study::CardMistakes& each : mistakes) {
            list->add([this, each] { return mistakesOfCard(m_shell, each); });
        }
        if (const study::Overrules count = found.value.overrules; count.decided + count.unsure > 0) {
            list->add([count] { return overrulesCard(count); });
        }
    };
    m_shell.workspace.jobs().tallyMistakes(m_shell.workspace.library().cards + m_shell.workspace.library().parts,
                                           talliesShown, list, show);
}

} // namespace vivalab::ui
