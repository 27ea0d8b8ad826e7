#pragma once

#include "app/ui/editor/source_editor.h"

namespace vivalab::ui {

class PythonEditor : public SourceEditor {
public:
    explicit PythonEditor(const QString& text);

private:
    void breakLine() override;
    void keyPressEvent(QKeyEvent* event) override;
};

/// Read-only and as tall as its text, with lines that can be pointed at.
PythonEditor* codeListing(const QString& text);

} // namespace vivalab::ui
