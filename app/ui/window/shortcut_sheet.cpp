#include "app/ui/window/shortcut_sheet.h"

#include "app/ui/widgets/confirm.h"
#include "app/ui/widgets/elements.h"

namespace vivalab::ui {
namespace {

struct Shortcut {
    QStringList keys;
    QString action;
};

QString withControl(Qt::Key key) {
    return keyName(Qt::CTRL | key);
}

QLayout* group(const QString& title, std::initializer_list<Shortcut> shortcuts) {
    QBoxLayout* lines = column({eyebrow(title)}, 6);
    for (const Shortcut& shortcut : shortcuts) {
        QBoxLayout* line = row({label(shortcut.action, "detail"), stretch}, 4);
        for (const QString& key : shortcut.keys) {
            line->addWidget(label(key, "key"));
        }
        lines->addLayout(line);
    }
    return lines;
}

} // namespace

void showShortcutSheet(QWidget* window) {
    QLayout* round = group("In a round", {{{withControl(Qt::Key_Return)}, "Start, reveal, go on"},
                                          {{keyName(hintKey)}, "Take a hint"},
                                          {{withControl(Qt::Key_L)}, "Learn a new card first"},
                                          {{withControl(Qt::Key_R)}, "Run the tests of your code"},
                                          {{withControl(Qt::Key_P)}, "Pause or resume"},
                                          {{"1", "2", "3", "4"}, "Again, Hard, Good, Easy"},
                                          {{withControl(Qt::Key_Z)}, "Take back the last grade"},
                                          {{"←", "→"}, "Read a chart's values"},
                                          {{"Esc"}, "Leave the answer box, close the evidence"}});
    QLayout* writing = group("Writing", {{{withControl(Qt::Key_N)}, "New card"},
                                         {{"F2"}, "Edit the card in the Library"},
                                         {{withControl(Qt::Key_S), withControl(Qt::Key_W)}, "Save, close"},
                                         {{"Esc"}, "Leave the text, where Tab indents"}});
    QLayout* anywhere =
        group("Anywhere", {{{withControl(Qt::Key_1) + " to 7"}, "Go to a page"},
                           {{keyName(backKey), keyName(forwardKey)}, "Back, forward"},
                           {{withControl(Qt::Key_F)}, "Search the Library"},
                           {{"Tab"}, "Move between controls"},
                           {{"Enter", "Space"}, "Use one, tick one"},
                           {{withControl(Qt::Key_Plus), withControl(Qt::Key_Minus)}, "Larger, smaller text"},
                           {{withControl(Qt::Key_0)}, "Usual text size"},
                           {{withControl(Qt::Key_T)}, "Light or dark theme"},
                           {{"F1"}, "This sheet"},
                           {{withControl(Qt::Key_Q)}, "Quit"}});
    named("shortcutSheet",
          openDialog(window, "Keyboard shortcuts",
                     row({{column({round, writing}, 16), 1}, {column({anywhere, stretch}), 1}}, 36), {}, 760));
}

} // namespace vivalab::ui
