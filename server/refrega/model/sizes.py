"""The base that each size of model stands on."""

from typing import Annotated

from refrega.model.declarations import Between, Help
from refrega.model.labels import InCm
from refrega.model.records import record
from refrega.model.words import N_

Diameter = Annotated[float, Between(0.1, 100), InCm()]


@record
class Sizes:
    """Diameters in cm, by `SizeName`."""

    tiny: Annotated[Diameter, Help(N_("Tiny"))] = 1.5
    small: Annotated[Diameter, Help(N_("Small"))] = 2.0
    medium: Annotated[Diameter, Help(N_("Medium-sized"))] = 2.5
    large: Annotated[Diameter, Help(N_("Large"))] = 5.0
    huge: Annotated[Diameter, Help(N_("Huge"))] = 7.5
    gargantuan: Annotated[Diameter, Help(N_("Gargantuan"))] = 10.0

    @property
    def widest(self) -> float:
        return max(self.tiny, self.small, self.medium, self.large, self.huge, self.gargantuan)
