#include "app/ui/card/card_links.h"

#include "app/markdown/plain_text.h"
#include "app/ui/widgets/elements.h"

namespace vivalab::ui {

QWidget* cardLinks(Shell& shell, const QList<const deck::Card*>& cards) {
    constexpr qsizetype mostLinks = 16;
    constexpr qsizetype longestShown = 400;
    QBoxLayout* links = column({}, 0);
    for (const deck::Card* card : cards.mid(0, mostLinks)) {
        QPushButton* link =
            named("card." + card->id, wrappingButton(markdown::plainText(card->heading().left(longestShown)), "link"));
        links->addWidget(onClick(link, &shell, [&shell, id = card->id] { emit shell.cardRequested(id); }));
    }
    if (cards.size() > mostLinks) {
        links->addWidget(label(QString("And %1 more").arg(cards.size() - mostLinks), "small"));
    }
    return frame({}, links);
}

QWidget* cardBehind(Shell& shell, const deck::Card& exercise) {
    const deck::Card* behind = shell.workspace.library().findCard(exercise.related.value(0));
    return behind ? frame({}, column({eyebrow("The card behind it"), cardLinks(shell, {behind})}, 4)) : new QWidget;
}

} // namespace vivalab::ui
