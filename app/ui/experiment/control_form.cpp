#include "app/ui/experiment/control_form.h"

#include "app/ui/experiment/slider_scale.h"
#include "app/ui/widgets/elements.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSlider>

namespace vivalab::ui {
namespace {

QString text(const std::string& utf8) {
    return QString::fromStdString(utf8);
}

} // namespace

ControlForm::ControlForm(evidence::LiveExperiment& live, const std::vector<std::string>& names)
    : m_live(live), m_grid(new QGridLayout), m_error(named("controlError", paragraph({}, "error"))) {
    m_grid->setHorizontalSpacing(10);
    m_grid->setVerticalSpacing(6);
    m_grid->setColumnMinimumWidth(0, 120);
    m_grid->setColumnStretch(1, 1);
    fill(this, column({m_grid, m_error}));
    m_error->hide();
    connect(&live, &evidence::LiveExperiment::started, m_error, &QWidget::hide);

    const evidence::Experiment& experiment = live.experiment();
    for (const std::string& name : names) {
        if (experiment.sweep && experiment.sweep->param == name) {
            continue;
        }
        addControl(
            *experiment.demo->findParam(name), [this, name] { return m_live.experiment().params.value(name); },
            [this, name](const engine::ParamValue& value) {
                m_live.vary(m_live.experiment().withSetting(name, value));
            });
    }
}

void ControlForm::addRunCount() {
    const engine::ParamSpec runs{"runs",
                                 "Runs",
                                 "How many seeds the mean and its band are taken over.",
                                 m_live.experiment().runs,
                                 {1, engine::maxRuns},
                                 engine::Range{1, 64}};
    addControl(
        runs, [this] { return m_live.experiment().runs; },
        [this](const engine::ParamValue& value) {
            evidence::Experiment changed = m_live.experiment();
            changed.runs = std::get<int>(value);
            m_live.vary(changed);
        });
}

void ControlForm::addControl(const engine::ParamSpec& spec, const Getter& get, const Setter& set) {
    QLabel* name = label(text(spec.label), "small");
    name->setToolTip("<span>" + text(spec.help).toHtmlEscaped() + "</span>");
    m_grid->addWidget(name, m_rows, 0);
    m_grid->setRowMinimumHeight(m_rows, 28);
    const Setter setIfChanged = [get, set](const engine::ParamValue& value) {
        if (value != get()) {
            set(value);
        }
    };
    if (std::holds_alternative<bool>(spec.defaultValue)) {
        addFlag(spec, get, setIfChanged);
    } else if (std::holds_alternative<std::string>(spec.defaultValue)) {
        addChoice(spec, get, setIfChanged);
    } else {
        addNumber(spec, get, setIfChanged);
    }
    ++m_rows;
}

void ControlForm::place(QWidget* control, const engine::ParamSpec& spec, int span,
                        const std::function<void()>& refresh) {
    control->setObjectName("param." + text(spec.name));
    control->setAccessibleName(text(spec.label));
    control->setAccessibleDescription(text(spec.help));
    m_grid->addWidget(control, m_rows, 1, 1, span);
    // A form that is on its way out must not look its parameters up in the next demo.
    connect(&m_live, &evidence::LiveExperiment::started, control, [this, refresh, demo = m_live.experiment().demo] {
        if (m_live.experiment().demo == demo) {
            refresh();
        }
    });
    refresh();
}

void ControlForm::addFlag(const engine::ParamSpec& spec, const Getter& get, const Setter& set) {
    auto* box = new QCheckBox;
    place(box, spec, 2, [box, get] { box->setChecked(std::get<bool>(get())); });
    connect(box, &QCheckBox::clicked, this, [set](bool on) { set(on); });
}

void ControlForm::addChoice(const engine::ParamSpec& spec, const Getter& get, const Setter& set) {
    QComboBox* box = comboBox({});
    for (const std::string& choice : spec.choices) {
        box->addItem(evidence::describeChoice(choice), text(choice));
    }
    place(box, spec, 2, [box, get] { box->setCurrentIndex(box->findData(text(std::get<std::string>(get())))); });
    connect(box, &QComboBox::activated, this, [set, box] { set(box->currentData().toString().toStdString()); });
}

void ControlForm::addNumber(const engine::ParamSpec& spec, const Getter& get, const Setter& set) {
    const SliderScale scale(spec);
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, scale.steps());
    ignoreStrayWheel(slider);
    auto* field = named("value." + text(spec.name), new QLineEdit);
    field->setProperty("role", "value");
    field->setAccessibleName(text(spec.label) + ", exact value");
    field->setAlignment(Qt::AlignRight);
    fixWidth(field, 64);
    const auto refresh = [slider, field, scale, get] {
        const QSignalBlocker quiet(slider);
        slider->setValue(scale.positionOf(get()));
        field->setText(text(engine::formatValue(get())));
    };
    place(slider, spec, 1, refresh);
    m_grid->addWidget(field, m_rows, 2);

    connect(slider, &QSlider::valueChanged, this, [scale, set](int position) { set(scale.valueAt(position)); });
    connect(field, &QLineEdit::editingFinished, this, [this, field, spec, set, refresh] {
        if (!field->isModified() || !isVisible()) {
            return;
        }
        try {
            set(engine::parseValue(spec, field->text().trimmed().toStdString()));
        } catch (const engine::InvalidRequest& error) {
            m_error->setText(QString::fromUtf8(error.what()));
            m_error->show();
        }
        refresh();
    });
}

} // namespace vivalab::ui
