#include "app/ui/lab/lab_page.h"

#include "app/ui/lab/demo_bench.h"
#include "app/ui/lab/demo_catalogue.h"
#include "app/ui/lab/probe_view.h"
#include "app/ui/widgets/choice_bar.h"
#include "app/ui/widgets/elements.h"
#include "engine/demos/registry.h"

namespace vivalab::ui {
namespace {

constexpr QLatin1StringView probe("real models"); // No demo's id has a space.

} // namespace

LabPage::LabPage(Shell& shell)
    : m_shell(shell),
      m_sections(new QStackedWidget),
      m_choice(new ChoiceBar("labSection", {"Simulations", "Real models"})) {
    auto* catalogue = new DemoCatalogue(shell.workspace.library());
    m_sections->addWidget(catalogue);
    m_choice->setCurrent(0);
    QBoxLayout* header = row({label("Lab", "title"), m_choice, stretch}, 20);
    header->setContentsMargins(24, 18, 24, 0);
    addWidget(frame({}, column({header, {m_sections, 1}}, 12)));
    setFocusProxy(catalogue);
    connect(m_choice, &ChoiceBar::chosen, this, [this](int index) { request(index == 1 ? probe : QString()); });
    connect(catalogue, &DemoCatalogue::chosen, this,
            [this](const engine::Demo& demo) { request(QString::fromStdString(demo.id)); });
}

void LabPage::request(const QString& subject) {
    emit m_shell.placeRequested({Page::Lab, subject});
}

void LabPage::revisit(const QString& subject) {
    if (std::exchange(m_subject, subject) == subject) {
        return;
    }
    if (QWidget* bench = widget(1)) {
        removeWidget(bench);
        bench->deleteLater();
    }
    const int section = subject == probe ? 1 : 0;
    if (section == m_sections->count()) {
        m_sections->addWidget(new ProbeView(m_shell));
    }
    m_choice->setCurrent(section);
    m_sections->setCurrentIndex(section);
    setFocusProxy(m_sections->currentWidget());
    if (const engine::Demo* demo = engine::findDemo(subject.toStdString())) {
        setCurrentIndex(addWidget(new DemoBench(m_shell, *demo, [this] { request({}); })));
        setFocusProxy(currentWidget());
    }
    setFocus();
}

} // namespace vivalab::ui
