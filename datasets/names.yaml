# Names for generated stories. None is also a common word.
[Adil, Alba, Anton, Bea, Bruno, Carmen, Chen, Dara, Diego, Edith, Emeka, Farah, Felix, Gita, Goran,
 Hana, Hugo, Ida, Ivan, Jonas, Julia, Kenji, Kira, Lars, Leila, Marta, Milo, Nadia, Nico, Olga,
 Omar, Pablo, Petra, Rafael, Rina, Sami, Sofia, Tariq, Tessa, Uma, Victor, Wanda, Yara, Yusuf, Zora]
