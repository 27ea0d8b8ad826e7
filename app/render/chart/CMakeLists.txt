vivalab_add_part(chart PCH widgets
    SOURCES chart_layout.cpp chart_painter.cpp chart_style.cpp chart_view.cpp curves.cpp figure.cpp frame_painter.cpp
            marker_painter.cpp plot_export.cpp readout.cpp scale.cpp scatter_painter.cpp series_layer.cpp shape_painter.cpp
    LINK vivalab_deck vivalab_theme Qt6::Widgets Qt6::Charts Qt6::Svg)
