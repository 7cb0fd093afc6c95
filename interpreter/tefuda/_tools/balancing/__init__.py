"""The searches behind `tefuda tune` and `tefuda build`."""
