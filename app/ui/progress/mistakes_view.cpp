#include "app/ui/progress/mistakes_view.h"

#include "app/markdown/plain_text.h"
#include "app/study/plan/statistics.h"
#include "app/ui/card/card_parts.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/figures.h"
#include "app/ui/widgets/gradual_list.h"

namespace vivalab::ui {
namespace {

constexpr int talliesShown = 8;

QWidget* tallyCard(Shell& shell, const study::Tally& tally) {
    const deck::Card* card = shell.workspace.library().findCard(tally.card);
    if (!card) {
        return new QWidget; // It has gone since the count, and the page is about to be rebuilt.
    }
    const CardParts parts(*card, shell.claimOpener());
    QPushButton* read =
        onClick(button("Read the card", "link", "library"), &shell,
                [&shell, id = !card->isPart() ? card->id : card->parent] { emit shell.cardRequested(id); });
    QWidget* evidence = parts.evidenceLink(tally.claim);
    return cardFrame(column(
        {row({{parts.prose(tally.text), 1},
              {label(QString("%1 of %2").arg(tally.times).arg(counted(tally.outOf, "time")), "chip"), 0, Qt::AlignTop}},
             14),
         row({{paragraph(promptOf(shell.workspace.library(), *card), "small"), 1}, evidence, read}, 4)},
        2));
}

void addTallies(GradualList& list, Shell& shell, const QString& title, const QList<study::Tally>& tallies) {
    list.addHeading(title);
    if (tallies.isEmpty()) {
        list.add([] { return label("None so far.", "muted"); });
    }
    for (const study::Tally& tally : tallies) {
        list.add([&shell, tally] { return tallyCard(shell, tally); });
    }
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
        if (const study::Overrules count = found.value.overrules; count.decided + count.unsure > 0) {
            list->add([count] { return overrulesCard(count); });
        }
        addTallies(*list, m_shell, "Points most missed", found.value.points);
        addTallies(*list, m_shell, "Red flags most said", found.value.redFlags);
    };
    m_shell.workspace.jobs().tallyMistakes(m_shell.workspace.library().cards + m_shell.workspace.library().parts,
                                           talliesShown, list, show);
}

} // namespace vivalab::ui
